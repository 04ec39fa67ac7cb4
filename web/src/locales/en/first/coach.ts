export const coach = {
  coach: "Coach",
  help: "Counts the codes left and checks your row, in games that earn no points. A coached game sets no record.",
  noRecord: "Coached: no record",
};
