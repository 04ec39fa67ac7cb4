export const push = {
  title: "Notifications",
  duels: "My duels",
  duelsHelp: "A result, a challenge, a rematch, your turn, or a duel’s last day.",
  reminder: "Daily reminder",
  reminderHelp: "Only on days when you haven’t played the daily yet.",
  hour: "Remind me at",
  thisDevice: "They reach this device even when Pegwise is closed, until you sign out here.",
  offer: "Notify me when they answer",
  willTell: "You will get a notification. You can turn them off in Settings.",
  off: "The host of this site has turned notifications off.",
  away: "Notifications can be changed once the server answers again.",
  insecure: "Notifications need an https address, and this site has none. Its host can set one up.",
  notInstalled:
    "On an iPhone or iPad, only the installed app gets notifications: tap Share, then Add to Home Screen.",
  unsupported: "This browser can’t get notifications, at least in this window: a private one often can’t.",
  blocked: "This browser blocks notifications from Pegwise. Allow them in its settings for this site.",
  notAllowed: "Notifications weren’t allowed, so they stay off.",
  noService: "This browser couldn’t reach its notification service. It may be turned off in its settings.",
};

export const pushProblems = {
  push_off: push.off,
  unknown_push_service: "This site doesn’t send to this browser’s notification service. Its host can add it.",
  unknown_time_zone: "This device’s time zone is unknown to the server. Check it in the device’s settings.",
};
