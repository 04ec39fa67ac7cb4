import { translate } from "../../shared/i18n/translate";
import { KeyPeg } from "../../shared/ui/KeyPegs";

const text = translate(
  {
    goal: "Find the hidden row of pegs. Each row that you submit gets a clue:",
    exact: "Exact",
    exactMeans: "right colour, right place",
    misplaced: "Misplaced",
    misplacedMeans: "right colour, another place",
    anonymous: "A clue never says which pegs it is about.",
    gotIt: "Got it",
    controls: "Controls",
    touch: [
      "Tap a colour to place it, and a peg to remove it. Tap an empty slot to fill it next.",
      "Tap an earlier row to copy it.",
      "With the pencil on, or by a long press or right click: cross out a colour, or hold a peg for the next row.",
    ],
    keys: "Keyboard",
    keyNames: ["1–8", "← →", "↑ ↓", "Backspace", "Enter", "C", "H", "X"],
    keyUses: [
      "place a colour",
      "pick a slot",
      "change its colour",
      "remove a peg",
      "send the row",
      "copy the last row",
      "hold a peg",
      "pencil on or off",
    ],
  },
  {
    goal: "Trouvez la rangée de pions cachée. Chaque ligne validée reçoit un indice :",
    exact: "Bien placé",
    exactMeans: "bonne couleur, bonne place",
    misplaced: "Mal placé",
    misplacedMeans: "bonne couleur, autre place",
    anonymous: "L’indice ne dit jamais de quels pions il s’agit.",
    gotIt: "Compris",
    controls: "Commandes",
    touch: [
      "Touchez une couleur pour la poser, un pion pour le retirer, une case vide pour la remplir en premier.",
      "Touchez une ligne déjà jouée pour la copier.",
      "Avec le crayon, un appui long ou un clic droit : barrez une couleur, ou épinglez un pion pour la ligne suivante.",
    ],
    keys: "Clavier",
    keyNames: ["1–8", "← →", "↑ ↓", "Retour arrière", "Entrée", "C", "H", "X"],
    keyUses: [
      "poser une couleur",
      "choisir une case",
      "changer sa couleur",
      "retirer un pion",
      "envoyer la ligne",
      "copier la dernière ligne",
      "épingler un pion",
      "prendre ou poser le crayon",
    ],
  },
);

export function ClueLegend() {
  return (
    <div class="clue-legend">
      <p>{text.goal}</p>
      {(["exact", "misplaced"] as const).map((kind) => (
        <p class="beside">
          <span class="key-pegs">
            <KeyPeg kind={kind} />
          </span>
          <span>
            <strong>{text[kind]}</strong> · {text[`${kind}Means`]}
          </span>
        </p>
      ))}
      <p class="soft">{text.anonymous}</p>
    </div>
  );
}

export function KeyboardLegend() {
  return (
    <>
      <h2>{text.keys}</h2>
      <dl class="keyboard-legend small">
        {text.keyNames.map((key, index) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{text.keyUses[index]}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

/** A first visit's explanation. It sits among the empty rows, so it covers nothing. */
export function Introduction({ onDone }: { onDone(): void }) {
  return (
    <div class="introduction card small">
      <ClueLegend />
      <button type="button" class="button" onClick={onDone}>
        {text.gotIt}
      </button>
    </div>
  );
}

export function HowToPlay() {
  return (
    <>
      <ClueLegend />
      <h2>{text.controls}</h2>
      {text.touch.map((line) => (
        <p class="small">{line}</p>
      ))}
      <KeyboardLegend />
    </>
  );
}
