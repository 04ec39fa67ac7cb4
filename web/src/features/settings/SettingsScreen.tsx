import type { ComponentChildren } from "preact";
import { languageChoice, pickLanguage } from "../../shared/i18n/language";
import { type Language, languages, nameOf } from "../../shared/i18n/languages";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { changeSetting, type Settings, setting } from "../../shared/preferences/settings";
import { Screen } from "../../shared/shell/Screen";
import { Choice } from "../../shared/ui/Choice";
import { Pegs } from "../../shared/ui/Peg";
import { Switch } from "../../shared/ui/Switch";
import { CoachSwitch } from "../learn/coach/optional";
import { Install } from "../offline/Install";
import { PlayerSettings } from "./PlayerSettings";

const text = textsOf("settings");

const bound = <K extends keyof Settings>(name: K) => ({
  value: setting(name),
  onChange: (value: Settings[K]) => changeSetting(name, value),
});

const languageOption = (language: Language): [Language, ComponentChildren] => [
  language,
  <span lang={language} translate={false}>
    {nameOf(language)}
  </span>,
];

export default function SettingsScreen() {
  return (
    <Screen title={words.settings} back="/">
      <div class="card stack">
        <Choice
          label={text.language}
          options={[["auto", text.automatic], ...languages.map(languageOption)]}
          value={languageChoice.value}
          onChange={pickLanguage}
        />
        <Choice
          label={text.theme}
          options={[
            ["auto", text.automatic],
            ["light", text.light],
            ["dark", text.dark],
          ]}
          {...bound("theme")}
        />
        <Choice
          label={text.palette}
          options={[
            ["auto", text.byMode],
            ["earth", text.earth],
            ["vivid", text.vivid],
          ]}
          {...bound("palette")}
        />
        <Pegs code="1234567890" size={22} />
        <p class="soft small">{text.paletteHelp}</p>
        <Switch label={text.digits} help={text.digitsHelp} {...bound("digits")} />
      </div>
      <h2 class="section-title">{text.whilePlaying}</h2>
      <div class="card stack">
        <CoachSwitch />
        <Switch label={text.sound} {...bound("sound")} />
        <Switch label={text.vibration} help={text.vibrationHelp} {...bound("vibration")} />
        <Switch label={text.lessMotion} help={text.lessMotionHelp} {...bound("lessMotion")} />
        <Switch label={text.shortcuts} help={text.shortcutsHelp} {...bound("shortcuts")} />
        <Switch label={text.cluesInWords} help={text.cluesInWordsHelp} {...bound("sharesCluesInWords")} />
      </div>
      <PlayerSettings />
      <Install />
    </Screen>
  );
}
