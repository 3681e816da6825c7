import { quote } from '../../errors/refusal.ts';
import type { Fields } from '../fields.ts';
import type { Documents } from '../files.ts';
import type { Properties, Traits } from '../selection.ts';
import { byName } from './properties.ts';

/** What a class may be given to, in the words of its `useAs`. A collision shape is an object. */
type Usage = 'layer' | 'tile' | 'object';

interface Member {
  readonly class: string;
  readonly properties: Properties;
}

/** The classes of the Tiled project that a map belongs to, with the properties that their members have by default. */
export class Classes {
  private readonly documents: Documents;
  /** By usage and name, as in "object Barrel". */
  private readonly defaults = new Map<string, Properties>();

  constructor(map: string, documents: Documents, warn: (message: string) => void) {
    this.documents = documents;
    const [project, rival] = documents.files.projectsNear(map);
    if (project === undefined) return;
    if (rival !== undefined)
      warn(`${quote(project)} and ${quote(rival)} could both be this map's project. The first is used.`);
    for (const type of documents.open(project, 'project').children('propertyTypes', 'type')) this.add(type);
  }

  traitsOf(member: Member, usage: Usage): Required<Pick<Traits, 'names' | 'properties'>> {
    const defaults = member.class === '' ? undefined : this.defaults.get(`${usage} ${member.class}`);
    if (defaults) this.documents.budget.charge(20 * Object.keys(defaults).length);
    return { names: [member.class], properties: defaults ? { ...defaults, ...member.properties } : member.properties };
  }

  /** An enum has no `useAs`, and nor has a class from Tiled 1.8, which could only be the type of a property. */
  private add(type: Fields): void {
    const members = byName(type.children('members', 'member'));
    for (const usage of type.texts('useAs')) {
      const key = `${usage} ${type.text('name')}`;
      this.documents.budget.charge(100 + key.length);
      this.defaults.set(key, members);
    }
  }
}
