export const fairPlay = {
  problem: "Report a problem",
  unread: "A moderator has written to you",
  suspended: "Account suspended: see why",
};
