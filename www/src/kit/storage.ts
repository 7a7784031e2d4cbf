// localStorage, which a sandbox or a privacy setting may deny, and which may be full.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`hanoi-tower:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was kept. */
export function keep(key: string, text: string): boolean {
  try {
    localStorage.setItem(`hanoi-tower:${key}`, text);
    return true;
  } catch {
    return false;
  }
}
