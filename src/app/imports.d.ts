/// <reference types="vite/client" />

declare module '*?campaign' {
  const parsed: Pick<import('../campaign/campaign.ts').OpenCampaign, 'text' | 'campaign'>;
  export default parsed;
}
