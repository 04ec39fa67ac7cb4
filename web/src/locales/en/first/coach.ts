export const coach = {
  coach: "Coach",
  help: "Counts the codes left and checks your row, in the modes that allow it. A coached game sets no record.",
  noRecord: "Coached: no record",
};
