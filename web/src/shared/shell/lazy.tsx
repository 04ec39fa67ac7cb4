import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLaterTexts } from "../i18n/texts";

export class NotDownloaded extends Error {}

export interface OnDemand<Module> {
  /** Reactive; `null` until it has come. */
  readonly module: Module | null;
  /** Fails with `NotDownloaded`. */
  load(): Promise<Module>;
}

/** A module that stays out of the first download. It counts as loaded once its texts have come too. */
export function onDemand<Module>(
  download: () => Promise<Module>,
  texts: () => unknown = loadLaterTexts,
): OnDemand<Module> {
  const loaded = signal<Module | null>(null);
  return {
    get module() {
      return loaded.value;
    },
    load: () =>
      Promise.all([download(), texts()]).then(
        ([module]) => (loaded.value = module),
        (cause) => Promise.reject(new NotDownloaded(String(cause), { cause })),
      ),
  };
}

/** The module, once it has come. If it can't be had, the screen says so. */
export function useLoaded<Module>(part: OnDemand<Module>): Module | null {
  const [failure, setFailure] = useState<unknown>();
  useLayoutEffect(() => {
    if (!part.module) part.load().catch(setFailure);
  }, []);
  if (failure) throw failure;
  return part.module;
}

type Download<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** A component that is downloaded when it is first drawn. */
export function lazy<Props extends object>(download: Download<Props>) {
  const part = onDemand(download);
  return (props: Props) => {
    const Loaded = useLoaded(part)?.default;
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** Like `lazy`, for what a screen can do without: `Fallback` stands in until it has come, or for good. */
export function optional<Props extends object>(
  download: Download<Props>,
  Fallback: ComponentType<Props> = () => null,
) {
  const part = onDemand(download);
  const preload = () => void part.load().catch(() => {});
  const Optional = (props: Props) => {
    useLayoutEffect(preload, []);
    const Shown = part.module?.default ?? Fallback;
    return <Shown {...props} />;
  };
  return Object.assign(Optional, { preload });
}
