/** How long a headless run may last, s. */
export const RUN_SECONDS = {
  /** Without `--seconds`, where nothing is examined. */
  freeDrive: 60,
  /** Without `--seconds`, for an exam that its driver never ends. */
  exam: 900,
  most: 4 * 3600,
} as const;
