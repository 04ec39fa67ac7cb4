import { problemText } from "../../shared/api/problems";
import { site } from "../../shared/api/site";
import type { Schemas } from "../../shared/api/types";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { confirm } from "../../shared/ui/dialogs";
import { notify } from "../../shared/ui/messages";

const problems = textsOf("classProblems");
const text = textsOf("classes");

export type Classroom = Schemas["Class"];

export interface ClassProps {
  classroom: Classroom;
  reload(): void;
}

export const ofClass = (id: string) => ({ params: { path: { id } } });
export const ofPupil = (id: string, pupil: number) => ({ params: { path: { id, pupil } } });

export function byName<Named extends { name: string }>(people: Named[]): Named[] {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Asks first, and says so if it fails. */
export async function onceAgreed(
  question: [title: string, detail: string, yes: string],
  work: () => Promise<unknown>,
): Promise<void> {
  if (await confirm(...question)) await work().catch((failure) => notify(problemText(failure, problems)));
}

export const NotFromHome = () =>
  site.value?.has_public_address === false ? <p class="card warning">{text.notFromHome}</p> : null;
