import { campaigns, can, connections, hasFeature, queues, trackedLinks } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { fetchFirstRows, useResourceList, useUser } from '../../../../client/index.ts';

/** For each kind of start that names a record: its field, and the records. */
export function useStartChoices() {
  const user = useUser();
  const hasCampaigns = hasFeature(user.company, 'useCampaigns') && can(user, 'campaigns.manage');
  const { rows: connection } = useResourceList(connections);
  const { rows: queue } = useResourceList(queues);
  const { data: link } = useQuery({
    queryKey: ['firstTrackedLinks'],
    queryFn: can(user, 'sales.manage') ? () => fetchFirstRows(trackedLinks) : skipToken,
  });
  const { data: campaign } = useQuery({
    queryKey: ['latestCampaigns'],
    queryFn: hasCampaigns ? () => fetchFirstRows(campaigns) : skipToken,
  });
  return useMemo(
    () => ({
      connection: { field: 'whatsappId', rows: connection },
      queue: { field: 'queueId', rows: queue },
      link: { field: 'trackedLinkId', rows: link },
      campaign: { field: 'campaignId', rows: campaign },
    }),
    [connection, queue, link, campaign],
  );
}
