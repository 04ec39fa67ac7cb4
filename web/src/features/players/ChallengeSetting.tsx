import { useState } from "preact/hooks";
import { api, call, callAsPlayer, isSignedOut } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { useSavedChoice } from "../../shared/api/useSavedChoice";
import { textsOf } from "../../shared/i18n/texts";
import { Switch } from "../../shared/ui/Switch";

const text = textsOf("players");

const read = () =>
  call(api.GET("/api/v1/me/challenges")).catch((failure) => {
    if (isSignedOut(failure)) return { accepted: true };
    throw failure;
  });

/** The server keeps it, so the switch is left out while the server is away. */
export function ChallengeSetting() {
  const { data } = useAnswer(read);
  const [saved, setSaved] = useState<boolean>();
  const choice = useSavedChoice(saved ?? data?.accepted ?? true, async (accepted) => {
    await callAsPlayer(() => api.PUT("/api/v1/me/challenges", { body: { accepted } }));
    setSaved(accepted);
  });
  if (!data) return null;
  return (
    <>
      <h2 class="section-title">{text.otherPlayers}</h2>
      <div class="card stack">
        <Switch
          label={text.takeChallenges}
          help={text.takeChallengesHelp}
          value={choice.value}
          onChange={choice.onChange}
        />
        {choice.error}
      </div>
    </>
  );
}
