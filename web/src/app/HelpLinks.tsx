import { BookOpen } from "lucide-preact";
import { HowToPlay } from "../board/HowToPlay";
import { words } from "../i18n/words";
import { openDialog } from "../ui/dialogs";

/** What every screen leads to: in a board's menu, and at the foot of the others. */
export function HelpLinks() {
  return (
    <button type="button" onClick={() => openDialog(words.howToPlay, HowToPlay)}>
      <BookOpen size={20} />
      {words.howToPlay}
    </button>
  );
}
