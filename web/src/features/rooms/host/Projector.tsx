import { Maximize } from "lucide";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { useFrame } from "../../../shared/shell/Screen";
import { TopBar } from "../../../shared/shell/TopBar";
import { Icon } from "../../../shared/ui/Icon";
import { hosted } from "./hosted";
import "./projector.css";

const text = textsOf("projector");

/** What to say while the room can't be read. */
export const Trouble = createContext<ComponentChildren>(null);

interface Props {
  title: string;
  subtitle?: string;
  /** Beside the title. */
  figures?: ComponentChildren;
  /** An icon button, after the figures. */
  tool?: ComponentChildren;
  /** At the foot, before the buttons. */
  note?: ComponentChildren;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** The frame of every phase: it fills a wide screen without scrolling, and is a plain column on a phone. */
export function Projector({ title, subtitle, figures, tool, note, buttons, children }: Props) {
  const { Banners } = useFrame();
  const lesson = hosted()?.room.lesson_of;
  const tools = (
    <>
      {figures}
      {tool}
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="icon-button full-screen"
          aria-label={text.fullScreen}
          title={text.fullScreen}
          onClick={toggleFullScreen}
        >
          <Icon of={Maximize} />
        </button>
      )}
    </>
  );
  return (
    <div class="projector">
      <TopBar
        title={title}
        subtitle={subtitle}
        back={lesson ? `/classes/${lesson}` : "/room"}
        tools={tools}
      />
      <main>
        <Banners />
        <div class="projector-trouble">{useContext(Trouble)}</div>
        {children}
        <div class="projector-foot">
          <div class="projector-note">{note}</div>
          <div class="buttons">{buttons}</div>
        </div>
      </main>
    </div>
  );
}
