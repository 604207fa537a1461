/**
 * Online play, by rollback. It owns no socket and reads no clock.
 *
 * @module carom/net
 */

export { type Client, type ClientOptions, type ClientStats, createClient } from "./client/client.ts";
export { createHost, type Host, type HostOptions } from "./host/host.ts";
export type { OnlineRules } from "./rules.ts";
