import "../styles";
import "../app.css";
import "../../shared/ui/tiles.css";
import "../../features/today/today.css";
import "./site.css";
import { options, type VNode } from "preact";
import { keepForOffline } from "../../features/offline/installation";
import { adoptLanguageFromAddress } from "../../shared/i18n/language";
import { showLanguage } from "../../shared/i18n/texts";
import { followLinks } from "../../shared/shell/navigation";
import { followAppearance } from "../../shared/ui/appearance";
import { followLanguage, reportStorageTrouble } from "../following";
import { isRoute } from "../routes";
import { show } from "../show";
import { here, hrefOf } from "./location";
import { Site } from "./Site";

/** Screens write their links as paths. As fragments they also work in a new tab, or when copied. */
function writeLinksAsFragments(): void {
  const { vnode } = options;
  options.vnode = (node) => {
    const { type, props } = node as VNode<{ href?: string }>;
    if (type === "a" && props.href?.startsWith("/")) props.href = hrefOf(props.href);
    vnode?.(node);
  };
}

/** People add `?lang=` to the end of an address, where it is part of the fragment. */
function takeLanguageFromFragment(): void {
  const [address, page] = [here(), new URL(location.href)];
  const query = new URLSearchParams(address.search);
  const asked = query.get("lang");
  if (!asked) return;
  page.searchParams.set("lang", asked);
  query.delete("lang");
  page.hash = address.pathname + String(query).replace(/^./, "?$&") + address.hash;
  history.replaceState(history.state, "", page);
}

/** A file host lets the browser keep this page for days. Where no service worker asks for it afresh, this does. */
async function lookForNewerPage(): Promise<void> {
  const newest = await fetch(location.pathname + location.search, { cache: "no-cache" });
  const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  if (newest.ok && !(await newest.text()).includes(script)) location.reload();
}

function start(): void {
  writeLinksAsFragments();
  followLinks(isRoute);
  followLanguage();
  reportStorageTrouble();
  show(<Site />);
  keepForOffline();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!navigator.serviceWorker?.controller && arrival?.type !== "reload") lookForNewerPage().catch(() => {});
}

takeLanguageFromFragment();
adoptLanguageFromAddress();
followAppearance();
void showLanguage().then(start);
