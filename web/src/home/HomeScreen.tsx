import { Settings } from "lucide-preact";
import { Screen } from "../app/Screen";
import { savedServerGame } from "../board/serverReferee";
import { words } from "../i18n/words";
import { HiddenPegs, Peg } from "../ui/Peg";
import { ModeTiles } from "./ModeTiles";
import { text } from "./texts";
import "./home.css";

function Welcome() {
  return (
    <section class="hero welcome">
      <h2>{text.pitch}</h2>
      <p class="soft">{text.pitchDetail}</p>
      <HiddenPegs pegs={4} />
      <a class="button primary" href="/play/solo">
        {savedServerGame("solo").value?.rows.length ? text.resume : words.play}
      </a>
    </section>
  );
}

export function HomeScreen() {
  const logo = (
    <span class="pegs logo">
      {[1, 3, 5].map((colour) => (
        <Peg colour={colour} />
      ))}
    </span>
  );
  const settings = (
    <a class="icon-button" href="/settings" aria-label={words.settings}>
      <Settings />
    </a>
  );
  return (
    <Screen title="Pegwise" mark={logo} tools={settings}>
      <Welcome />
      <h2 class="section-title">{text.modes}</h2>
      <ModeTiles />
    </Screen>
  );
}
