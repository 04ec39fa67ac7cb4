import { signal } from "@preact/signals";
import { LayoutGrid, Trophy } from "lucide";
import type { ComponentType } from "preact";
import { ModeRecords } from "../../features/records/ModeRecords";
import { isRecordMode } from "../../features/records/records";
import { type EndedBoard, Ending } from "../../game/board/Ending";
import { type BoardExtras, BoardExtrasProvider } from "../../game/board/extras";
import { CueProvider } from "../../game/editor/cues";
import type { ModeName } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { InPlaceOfBack } from "../../shared/shell/TopBar";
import { storageTrouble } from "../../shared/storage/keys";
import { closeDialog, Dialogs, openDialog } from "../../shared/ui/dialogs";
import { Figures } from "../../shared/ui/Figures";
import { Icon } from "../../shared/ui/Icon";
import { Messages } from "../../shared/ui/messages";
import { BOARDS } from "./boards";

const text = textsOf("embed");

export const MODES = Object.keys(BOARDS).map((path) => path.replace("/play/", "") as ModeName);

/** It is in no address: a frame's history is part of that of the page round it, whose Back it would take over. */
export const mode = signal<ModeName>("classic");

function Modes() {
  const pick = (picked: ModeName) => {
    closeDialog();
    mode.value = picked;
  };
  return (
    <div class="menu">
      {MODES.map((name) => (
        <button type="button" aria-current={name === mode.value} onClick={() => pick(name)}>
          {modeNames[name]}
        </button>
      ))}
    </div>
  );
}

function Records() {
  return (
    <>
      {MODES.filter(isRecordMode).map((name) => (
        <section aria-label={modeNames[name]}>
          <h3>{modeNames[name]}</h3>
          <ModeRecords mode={name} />
        </section>
      ))}
      {storageTrouble.value?.kind === "unwritable" && <p class="warning small">{text.notKept}</p>}
    </>
  );
}

const MenuLinks = () => (
  <button type="button" onClick={() => openDialog(words.records, Records)}>
    <Icon of={Trophy} size={20} />
    {words.records}
  </button>
);

const EndingWithFigures = (props: EndedBoard) => (
  <Ending {...props}>
    <Figures of={props.figures ?? []} />
  </Ending>
);

const staySilent = () => {};

const EXTRAS: BoardExtras = { MenuLinks, Ending: EndingWithFigures };

export function Embed() {
  const Board = BOARDS[`/play/${mode.value}`] as ComponentType;
  const modes = (
    <button type="button" class="chip modes" onClick={() => openDialog(text.modes, Modes)}>
      <Icon of={LayoutGrid} size={16} />
      <span>{text.modes}</span>
    </button>
  );
  return (
    <BoardExtrasProvider value={EXTRAS}>
      <InPlaceOfBack.Provider value={modes}>
        <CueProvider value={staySilent}>
          <Board key={mode.value} />
        </CueProvider>
      </InPlaceOfBack.Provider>
      <Dialogs />
      <Messages />
    </BoardExtrasProvider>
  );
}
