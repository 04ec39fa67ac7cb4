import { Download } from "lucide";
import { useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { Field } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { shownLanguage, textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { Switch } from "../../shared/ui/Switch";
import { saveFile } from "../../shared/ui/saveFile";
import { leaderboardQuery, type Selection } from "../ranks/selection";
import { forGroup } from "./groupCodes";

const groupProblems = textsOf("groupProblems");
const groupText = textsOf("groups");
const text = textsOf("ranks");

type Group = Schemas["Group"];

async function changeCode({ code }: Group): Promise<void> {
  if (!(await confirm(groupText.changeCode, groupText.changeCodeDetail, groupText.changeCode))) return;
  const changed = await call(api.POST("/api/v1/groups/{code}/code", forGroup(code)));
  navigate(`/groups/${changed.code}/members`, { replace: true });
}

async function download(
  { code, name }: Group,
  leaderboard: Selection["leaderboard"],
  caption: string,
  format: "xlsx" | "csv",
): Promise<void> {
  const params = { path: { code }, query: { ...leaderboardQuery(leaderboard), lang: shownLanguage.value } };
  const file = await call(api.GET(`/api/v1/groups/{code}/standings.${format}`, { params, parseAs: "blob" }));
  saveFile(`${name} - ${caption}.${format}`, file);
}

/** What only a group's owner can do. */
export function GroupTools({ group, onChange }: { group: Group; onChange(): void }) {
  const changing = useAction(changeCode, groupProblems);
  const [asCsv, setAsCsv] = useState(false);
  const downloading = useAction(download, groupProblems);
  const rename = async ({ name = "" }: Values) => {
    await call(api.PATCH("/api/v1/groups/{code}", { ...forGroup(group.code), body: { name } }));
    notify(groupText.renamed);
    onChange();
  };
  const leaderboards = [
    ["all", text.allTime],
    ["week", text.thisWeek],
    ["daily", text.daily],
  ] as const;
  return (
    <>
      <h2 class="section-title">{groupText.manage}</h2>
      <div class="columns">
        <section class="card stack" aria-label={groupText.download}>
          <h3>{groupText.download}</h3>
          <div class="buttons">
            {leaderboards.map(([leaderboard, caption]) => (
              <button
                type="button"
                class="button"
                onClick={() => downloading.run(group, leaderboard, caption, asCsv ? "csv" : "xlsx")}
              >
                <Icon of={Download} size={18} />
                {caption}
              </button>
            ))}
          </div>
          <Switch label={groupText.csv} value={asCsv} onChange={setAsCsv} />
          {downloading.error}
        </section>
        <Form submit={groupText.rename} work={rename} problems={{ ...groupProblems, ...nameProblems }}>
          <Field name="name" label={groupText.name} initial={group.name} capitals="sentences" />
        </Form>
      </div>
      <button type="button" class="button" onClick={() => changing.run(group)}>
        {groupText.changeCode}
      </button>
      {changing.error}
    </>
  );
}
