/**
 * Online play, by rollback. It owns no socket and reads no clock.
 *
 * @module carom/net
 */

export { type Client, type ClientOptions, type ClientStats, createClient } from "./client/client.ts";
export { createHost, type Host, type HostOptions, type OnlineRules } from "./host/host.ts";
