export const DEFAULT_LANGUAGE = "en";

/** Of the languages on offer, that of the first tag, such as "fr-CA", to name one. */
export const firstOffered = <Code extends string>(offered: Code[], tags: readonly (string | null)[]) =>
  tags.flatMap((tag) => offered.filter((code) => tag?.trim().toLowerCase().startsWith(code)))[0];

export const tagInAddress = ({ search }: { search: string }) => new URLSearchParams(search).get("lang");
