import "../styles";
import { linked } from "../../shared/i18n/language";
import { languageInAddress } from "../../shared/i18n/languages";
import { showLanguage, textsOf } from "../../shared/i18n/texts";
import { followAppearance } from "../../shared/ui/appearance";
import { notify } from "../../shared/ui/messages";
import { show } from "../show";
import { Embed, MODES, mode } from "./Embed";
// After the board's, which it overrides.
import "./embed.css";

const text = textsOf("embed");

/** The choice that the frame's address makes. Whoever pasted it is told at once if it is none of them. */
function chosen<Choice extends string>(option: string, choices: Choice[]): Choice | undefined {
  const written = new URLSearchParams(location.search).get(option)?.trim().toLowerCase();
  const choice = choices.find((each) => each === written?.replace(/[ _]+/g, "-"));
  if (written && !choice) notify(text.unknown(option, choices.join(", ")));
  return choice;
}

// These hold for this frame alone, and leave the player's own settings as they are.
linked.value = languageInAddress(location) ?? null;
void showLanguage().then(() => {
  mode.value = chosen("mode", MODES) ?? mode.value;
  followAppearance(chosen("theme", ["light", "dark", "auto"]));
  show(<Embed />);
});
