import { count } from "../first/writing";

export const devices = {
  title: "Another device",
  detail: "A new phone, or a second one",
  pitch:
    "Play on another device as yourself, with no password. Your streak, games, groups, records and lessons all come along, and this device keeps them too.",
  show: "Show my code",
  haveCode: "I have a code from my other device",
  scan: "Scan this with the other device",
  qrCode: "QR code of the link",
  orType: (address: string) => `Or open ${address} there, and type:`,
  warning: "Whoever has this code gets in as you. It works once, for 5 minutes.",
  cancel: "Cancel this code",
  cancelled: "That code no longer works.",
  expired: "That code has expired.",
  used: "That code has been used, or replaced by a newer one.",
  code: "Code",
  whereIsCode: "On your other device, open Me, then “Another device”.",
  next: "Continue",
  question: "Play here as this player?",
  games: (games: number) => count(games, { one: "game", other: "games" }),
  onlyYours: "Go on only if this is you: whoever made this code will see what you play here.",
  signsOut: (name: string) => `${name} will be signed out of this device.`,
  confirm: "Yes, that’s me",
  done: "You now play here too, with your records.",
};

export const deviceProblems = {
  unknown_link:
    "This code doesn’t work: a code is good once, and for 5 minutes. Show a new one on your other device.",
};
