export const INVITE_LENGTH = 6;

/** The code in what was typed or pasted: any case, any separators, or a whole message with the link in it. */
export function readInvite(typed: string): string {
  const code = /\/join\/([^\s/?#]+)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
