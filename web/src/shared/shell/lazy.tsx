import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLaterTexts } from "../i18n/texts";

/** A part of a screen that stays out of the first download. If it can't be had, the screen says so. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [download, setDownload] = useState<{ failure?: unknown }>({});
    useEffect(() => {
      if (Loaded) return;
      Promise.all([load(), loadLaterTexts()]).then(
        ([module]) => {
          Loaded = module.default;
          setDownload({});
        },
        (failure) => setDownload({ failure }),
      );
    }, []);
    if (download.failure) throw download.failure;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
