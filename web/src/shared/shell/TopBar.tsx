import { signal } from "@preact/signals";
import { ArrowLeft } from "lucide";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n/words";
import { Icon } from "../ui/Icon";
import { goBack, place } from "./navigation";

export interface TopBarProps {
  title: string;
  /** Keeps a browser from translating it. */
  titleIsName?: boolean;
  subtitle?: ComponentChildren;
  /** Where Back leads when the visit began on this screen. A tab's first screen has none. */
  back?: string;
  /** Drawn before the title, in place of Back. */
  mark?: ComponentChildren;
  tools?: ComponentChildren;
}

/** For the embed, which has no screen to go back to. */
export const InPlaceOfBack = createContext<ComponentChildren>(null);

/** How many things await the player, for the browser's tab. */
export const titleCount = signal(0);

/** Names the screen: in its heading, in the browser's tab, and to a screen reader on arrival. */
export function TopBar({ title, titleIsName, subtitle, back, mark, tools }: TopBarProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const count = titleCount.value;
  const inPlaceOfBack = useContext(InPlaceOfBack);
  useLayoutEffect(() => {
    document.title = (count ? `(${count}) ` : "") + (title === "Pegwise" ? title : `${title} · Pegwise`);
  }, [title, count]);
  useLayoutEffect(() => {
    if (place.peek().visit > 0) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <header class="top-bar">
      {back ? (
        (inPlaceOfBack ?? (
          <button type="button" class="icon-button" aria-label={words.back} onClick={() => goBack(back)}>
            <Icon of={ArrowLeft} />
          </button>
        ))
      ) : (
        <span class="top-bar-mark">{mark}</span>
      )}
      <div class="grow">
        <h1 ref={heading} tabIndex={-1} translate={!titleIsName}>
          {title}
        </h1>
        {subtitle && <p class="subtitle">{subtitle}</p>}
      </div>
      {tools}
    </header>
  );
}
