/** What the running test has warned. Any that it does not take fails it. */
export const warnings: string[] = []

export const takeWarnings = () => warnings.splice(0)
