import { password as passwordRule } from '@balcao/contracts';
import {
  config,
  ConfigurationError,
  createFirstAdministrator,
  isSetupNeeded,
  setupToken,
} from '@balcao/core';

/** Creates the first administrator from the settings. Failing that, what it returns prints the link that does. */
export async function offerSetup(): Promise<(port: number) => void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password, PUBLIC_URL, LOG_LEVEL } = config();
  if (email && password && (await isSetupNeeded())) {
    if (!passwordRule.safeParse(password).success)
      throw new ConfigurationError(
        'ADMIN_PASSWORD needs 8 to 50 characters, with upper case, lower case and a digit.',
      );
    await createFirstAdministrator({ companyName: 'Minha empresa', name: 'Admin', email, password });
  }
  const isNeeded = await isSetupNeeded();
  return (port) => {
    if (!isNeeded || LOG_LEVEL === 'silent') return;
    const link = new URL(`/setup#${setupToken()}`, PUBLIC_URL ?? `http://localhost:${port}`);
    console.log(`Create the first administrator at ${link.href}`);
  };
}
