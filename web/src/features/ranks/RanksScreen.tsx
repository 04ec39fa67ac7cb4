import { Users } from "lucide";
import { api, callAsPlayer } from "../../shared/api/client";
import { readSite } from "../../shared/api/site";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { sendZone } from "../../shared/session/zone";
import { Screen } from "../../shared/shell/Screen";
import { Choice } from "../../shared/ui/Choice";
import { Icon } from "../../shared/ui/Icon";
import { PassGate } from "../pass/PassGate";
import { DatedLeaderboard } from "./DatedLeaderboard";
import { Invitation, NicknameInvitation } from "./Invitation";
import { Leaderboard } from "./Leaderboard";
import { RatingLeaderboard } from "./RatingLeaderboard";
import { useSelection } from "./selection";
import "./ranks.css";

const groupText = textsOf("groups");
const ratingText = textsOf("rating");
const text = textsOf("ranks");

async function readViewer() {
  const [{ items: groups, hidden }, player, { today }] = await Promise.all([
    sendZone().then(() => callAsPlayer(() => api.GET("/api/v1/groups"))),
    loadMe(),
    readSite(),
  ]);
  return { groups, hidden, player, today };
}

function GroupPicker({
  groups,
  code,
  onChange,
}: {
  groups: Schemas["Group"][];
  code: string;
  onChange(code: string): void;
}) {
  return (
    <div class="beside">
      <select
        class="input grow"
        aria-label={text.group}
        value={code}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {groups.map((group) => (
          <option value={group.code} translate={false}>
            {group.name}
          </option>
        ))}
      </select>
      <a class="icon-button" href={`/groups/${code}`} aria-label={text.aboutGroup} title={text.aboutGroup}>
        <Icon of={Users} />
      </a>
    </div>
  );
}

function Ranks() {
  const [selection, select] = useSelection();
  const { leaderboard, scope } = selection;
  const { data, waiting } = useAnswer(readViewer);
  const group = (data?.groups.find(({ code }) => code === selection.group) ?? data?.groups[0])?.code ?? "";
  const shown = () => {
    if (!data) return waiting;
    if (scope === "region" && !data.player?.region)
      return <Invitation why={text.noRegion} href="/me/profile" action={text.pickRegion} />;
    if (scope === "group" && (group ? data.hidden.includes(selection.group) : data.hidden.length))
      return <Invitation why={groupText.hidden} href="/together" action={text.seeGroups} />;
    if (scope === "group" && !group)
      return <Invitation why={text.noGroup} href="/together" action={text.createOrJoin} />;
    return (
      <>
        {scope === "group" && (
          <GroupPicker groups={data.groups} code={group} onChange={(code) => select({ group: code })} />
        )}
        {!data.player?.nickname && <NicknameInvitation />}
        {leaderboard === "all" ? (
          <Leaderboard {...selection} group={group} />
        ) : leaderboard === "rating" ? (
          <RatingLeaderboard scope={scope} group={group} />
        ) : (
          <DatedLeaderboard key={leaderboard} {...selection} group={group} openedOn={data.today} />
        )}
      </>
    );
  };
  return (
    <Screen title={text.title} back="/together">
      <div class="rank-choices">
        <Choice
          label={text.leaderboard}
          options={[
            ["all", text.allTime],
            ["week", text.week],
            ["daily", text.daily],
            ["rating", ratingText.short],
          ]}
          value={leaderboard}
          onChange={(picked) => select({ leaderboard: picked })}
        />
        <Choice
          label={text.scope}
          options={[
            ["world", text.world],
            ["region", text.region],
            ["group", text.group],
          ]}
          value={scope}
          onChange={(picked) => select({ scope: picked })}
        />
      </div>
      {shown()}
    </Screen>
  );
}

export default function RanksScreen() {
  return (
    <PassGate title={text.title} back="/together">
      <Ranks />
    </PassGate>
  );
}
