export const share = {
  copied: "Copied. Paste it wherever you like.",
  copyThis: "Copy this text and send it",
};
