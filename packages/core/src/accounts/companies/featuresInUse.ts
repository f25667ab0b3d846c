import { batchCachedQuery, sql } from '../../infra/database/index.ts';

interface FeaturesInUse {
  /** Flows that a message in the middle of a conversation can start. */
  calledFlows: boolean;
  campaigns: boolean;
  numberTests: boolean;
  push: boolean;
}

/** Each would look at every message that arrives. One statement spares a company those that it does not use. */
export async function featuresInUse(companyId: number): Promise<Partial<FeaturesInUse>> {
  const [features = {}] = await batchCachedQuery<FeaturesInUse>(
    `features ${companyId}`,
    sql`SELECT EXISTS (SELECT FROM campaigns WHERE company_id = ${companyId}) AS campaigns,
      EXISTS (SELECT FROM flows WHERE company_id = ${companyId} AND is_on
        AND starts @? '$[*].kind ? (@ like_regex "keyword|ad|link|campaign")') AS called_flows,
      EXISTS (SELECT FROM number_tests WHERE company_id = ${companyId} AND ending IS NULL) AS number_tests,
      EXISTS (SELECT FROM push_subscriptions WHERE company_id = ${companyId}) AS push`,
  );
  return features;
}
