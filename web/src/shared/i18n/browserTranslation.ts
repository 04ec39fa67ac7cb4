/**
 * A browser that translates the page swaps each text node for an element of its own, so Preact would go on
 * writing to nodes that nobody sees. When an element's text changes, it gets its own nodes back, and the
 * browser translates them again. Names and codes opt out with `translate="no"`.
 */
import { options, type VNode } from "preact";

/** A rendered node, under the fixed short names by which Preact's add-ons read it. */
interface Rendered {
  /** Null for a text, which is then in `props`. */
  type: VNode["type"] | null;
  props: unknown;
  /** Its parent, its children and its DOM node. */
  __: Rendered | null;
  __k: (Rendered | null)[] | null;
  __e: ChildNode | null;
}

const lastChildren = new WeakMap<Node, [ChildNode, text: string | null][]>();
const redrawn = new Map<ChildNode, Rendered>();

const isComponent = (node: Rendered) => typeof node.type === "function";

const childrenOf = (node: Rendered): Rendered[] =>
  (node.__k ?? []).flatMap((child) => (!child ? [] : isComponent(child) ? childrenOf(child) : child));

function restoreIfChanged(node: Rendered, element: ChildNode): void {
  const before = lastChildren.get(element);
  const now = childrenOf(node).map(({ type, props, __e }): [ChildNode, string | null] => [
    __e as ChildNode,
    type ? null : String(props),
  ]);
  lastChildren.set(element, now);
  if (!before || [...before, ...now].every(([, text]) => text === null)) return;
  const [earlier, current] = [before.flat(), now.flat()];
  if (earlier.length === current.length && earlier.every((part, index) => part === current[index])) return;

  for (const child of [...element.childNodes]) if (!current.includes(child)) child.remove();
  for (const [index, [child, text]] of now.entries()) {
    // What is in its place stays there, and so keeps the focus.
    if (element.childNodes[index] === child) continue;
    if (text !== null) child.nodeValue = text;
    element.insertBefore(child, element.childNodes[index] ?? null);
  }
}

function restoreRedrawn(): void {
  for (const [element, node] of redrawn) if (node.__e) restoreIfChanged(node, element);
  redrawn.clear();
}

function noteRedrawn(node: Rendered | null): void {
  if (node && isComponent(node)) noteRedrawn(node.__);
  else if (node?.type && node.__e) {
    if (!redrawn.size) queueMicrotask(restoreRedrawn);
    redrawn.set(node.__e, node);
  }
}

/** Some translators wrap a node instead. Inserting before it would throw; the order is mended afterwards. */
function tolerateWrappedNodes(): void {
  const { insertBefore } = Node.prototype;
  Element.prototype.insertBefore = function <T extends Node>(node: T, next: Node | null): T {
    const wrapped = next && next.parentNode !== this && this.contains(next);
    return insertBefore.call(this, node, wrapped ? null : next) as T;
  };
}

export function surviveTranslation(): void {
  const { diffed } = options;
  options.diffed = (node) => {
    diffed?.(node);
    noteRedrawn(node as unknown as Rendered);
  };
  tolerateWrappedNodes();
}
