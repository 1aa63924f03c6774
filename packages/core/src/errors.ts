export type ErrorCode =
  | "invalid-option"
  | "invalid-config"
  | "invalid-input"
  | "not-found"
  | "unreadable"
  | "unwritable"
  | "limit-exceeded"
  | "not-a-repository"
  | "unknown-ref"
  | "base-not-found"
  | "git-failed";

/** Bad input, or a failure that the user can mend. The message holds the cause, then the mend. */
export class PoiseError extends Error {
  override readonly name: string = "PoiseError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, problem: string, mend: string, options?: ErrorOptions) {
    super(`${problem} ${mend}`, options);
    this.code = code;
  }
}

/** Use this rather than `instanceof`: an install can hold several versions of this package. */
export function isPoiseError(error: unknown): error is PoiseError {
  return error instanceof Error && error.name === "PoiseError" && "code" in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
