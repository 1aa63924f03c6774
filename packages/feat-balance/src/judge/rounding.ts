/** Python's `round`, for values of zero or more: by the double's exact value, with ties to the even digit. */
export function roundHalfEven(value: number, decimals: 0 | 1): number {
  // Only odd multiples of 0.5 (or, for one decimal, of 0.25) are exact ties, and `toFixed` rounds those up.
  const isTie = (value * 2 ** (decimals + 1)) % 2 === 1;
  if (!isTie) return Number(value.toFixed(decimals));
  const below = Math.floor(value * 10 ** decimals);
  return (below + (below % 2)) / 10 ** decimals;
}
