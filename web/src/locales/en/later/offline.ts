export const install = {
  title: "Offline",
  ready: "Ready to play with no network.",
  notYet:
    "Not saved on this device yet. It takes a few seconds with a connection; private windows may not allow it.",
  insecure:
    "Browsers keep an app for offline play only from an https address. Here, everything plays online.",
  install: "Install the app",
  byHand: "To install it, choose “Add to Home Screen” or “Install” in your browser’s menu or share button.",
};
