import { Printer } from "lucide";
import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { BoardLook, type Face } from "../../shared/ui/look";
import { SYMBOLS } from "../../shared/ui/symbols";
import "./paper.css";

const text = textsOf("worksheets");

/** In black and white a peg is its symbol, and is called by it. */
const inBlackAndWhite = (colour: number): Face => ({
  name: words.symbols[colour - 1] ?? "",
  paint: "on-paper",
  symbol: { path: SYMBOLS[colour - 1] ?? "" },
});

/** All that is printed of its screen. Each `.sheet` in it starts a page. */
export const Paper = ({ children }: { children: ComponentChildren }) => (
  <BoardLook.Provider value={inBlackAndWhite}>
    <div class="paper">{children}</div>
  </BoardLook.Provider>
);

export const PrintButton = ({ waits }: { waits?: boolean }) => (
  <button type="button" class="button primary" aria-disabled={waits} onClick={() => waits || print()}>
    <Icon of={Printer} size={20} />
    {waits ? words.loading : text.print}
  </button>
);
