export const coach = {
  coach: "Coach",
  help: "In Classic and Expert, counts the codes left and checks your row. A coached game sets no record.",
  noRecord: "Coached: no record",
};
