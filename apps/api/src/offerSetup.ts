import { config, createFirstAdministrator, isSetupNeeded, setupToken } from '@balcao/core';

/** Creates the first administrator from the settings. Failing that, what it returns prints the link that does. */
export async function offerSetup(): Promise<(port: number) => void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password, PUBLIC_URL, LOG_LEVEL } = config();
  if (email && password)
    await createFirstAdministrator({ companyName: 'Minha empresa', name: 'Admin', email, password });
  const isNeeded = await isSetupNeeded();
  return (port) => {
    if (!isNeeded || LOG_LEVEL === 'silent') return;
    const link = new URL(`/setup#${setupToken()}`, PUBLIC_URL ?? `http://localhost:${port}`);
    console.log(`Create the first administrator at ${link.href}`);
  };
}
