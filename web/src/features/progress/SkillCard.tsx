import type { Schemas } from "../../shared/api/types";
import { dateText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { LineChart } from "../../shared/ui/LineChart";
import { shownSkill } from "./summary";
import "./progress.css";

const homeText = textsOf("home");
const text = textsOf("skill");

const LEAST_SPAN = 10;

function pointOf({ back, skill, at }: Schemas["SkillPoint"]) {
  return { x: -back, y: skill, text: text.on(shownSkill(skill), dateText(at, { dateStyle: "medium" })) };
}

export function SkillCard({
  progress: { skill, graph, games_to_skill, missed_wins },
}: {
  progress: Schemas["Progress"];
}) {
  const change = graph[0] && skill !== null ? shownSkill(skill) - shownSkill(graph[0].skill) : 0;
  return (
    <section class="card stack" aria-label={text.title}>
      <div class="figure-heading">
        <div>
          <h2>{text.title}</h2>
          <p class="soft small">{skill === null ? text.after(games_to_skill) : text.mean}</p>
        </div>
        {skill !== null && <strong>{shownSkill(skill)}</strong>}
      </div>
      <LineChart label={text.graph} points={graph.map(pointOf)} leastSpan={LEAST_SPAN} most={100} />
      <p class="small">
        {change > 0 && graph[0] && <strong>{text.up(change, graph[0].back)} </strong>}
        <span class="soft">{text.means}</span>
      </p>
      {missed_wins > 0 && (
        <a class="button" href="/puzzles/missed">
          {homeText.missed} · {homeText.toSolve(missed_wins)}
        </a>
      )}
    </section>
  );
}
