// Circle, triangle, square, diamond, star, cross, hexagon, ring, heart, moon. The circle is small and
// the hexagon large, so that they differ even where their outlines blur.
export const SYMBOLS = [
  "M20 13.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13",
  "M20 9l10 17.5H10z",
  "M12.5 12.5h15v15h-15z",
  "M20 8.5 29.5 20 20 31.5 10.5 20z",
  "m20 8.5 3 7.7 8.3.5-6.4 5.2 2.1 8-7-4.4-7 4.4 2.1-8-6.4-5.2 8.3-.5z",
  "M16.8 9.5h6.4v7.3h7.3v6.4h-7.3v7.3h-6.4v-7.3H9.5v-6.4h7.3z",
  "M14.3 10.1h11.4l5.7 9.9-5.7 9.9H14.3L8.6 20z",
  "M20 9.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21m0 4.5a6 6 0 1 1 0 12 6 6 0 0 1 0-12",
  "m20 31-9.3-10A5.8 5.8 0 0 1 20 14a5.8 5.8 0 0 1 9.3 7z",
  "M19 9.5a10.5 10.5 0 1 0 11 13.5A9 9 0 0 1 19 9.5",
];
