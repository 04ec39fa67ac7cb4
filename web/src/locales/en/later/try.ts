export const tryMyCode = {
  invitation: (link: string) => `Can you crack my Pegwise code? ${link}`,
  explanation:
    "Make a code and send it as a link. Your friend plays it at once, for no points. The link doesn’t show the code.",
  send: "Send the link",
  friendsCode: "A friend’s code",
  sendBack: "Send one back",
  damaged: "This link is damaged",
  damagedDetail: "Part of it is missing or mistyped. Ask your friend to send it again.",
};
