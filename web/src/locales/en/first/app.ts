export const app = {
  sections: "Sections",
  notFound: "Page not found",
  notFoundDetail: "There is nothing at this address. The link may have been cut short.",
  failed: "This screen didn’t open",
  failedDetail: "Check your connection and try again. Your games are safe.",
  playerChanged: "Someone signed in or out in another tab. This is who plays now.",
  newer: "A newer version of Pegwise saved this. Reload the page, or what you do here won’t be kept.",
  unreadable: "Something saved on this device was damaged, so it starts afresh. The rest is kept.",
  unwritable: "This browser’s storage is full or blocked. You can play, but a reload may lose the game.",
  today: "Today",
  together: "Together",
};
