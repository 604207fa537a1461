// What an LDtk project defines once, for all its levels.
import type { Fields } from "../fields.ts";

export class Definitions {
  readonly project: Fields;
  readonly #byKind = new Map<string, Map<number, Fields>>();

  constructor(project: Fields) {
    this.project = project;
    for (const [kind, key] of Object.entries({ layer: "layers", entity: "entities", tileset: "tilesets" })) {
      const list = project.record("defs").list(key, kind, "identifier");
      this.#byKind.set(kind, new Map(list.map((definition) => [definition.whole("uid"), definition])));
    }
  }

  get entityNames(): string[] {
    return [...(this.#byKind.get("entity")?.values() ?? [])].map((entity) => entity.text("identifier"));
  }

  /** The definition whose uid a record has under this key. */
  find(kind: "layer" | "entity" | "tileset", user: Fields, key: string): Fields {
    const found = this.#byKind.get(kind)?.get(user.whole(key));
    if (!found) throw user.refuse(key, `the uid of one of the project's ${kind} definitions`);
    return found;
  }
}
