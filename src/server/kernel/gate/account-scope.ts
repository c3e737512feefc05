import {
  AliasNode,
  AndNode,
  BinaryOperationNode,
  ColumnNode,
  type DeleteQueryNode,
  type IdentifierNode,
  type JoinNode,
  type KyselyPlugin,
  OnNode,
  type OperationNode,
  OperationNodeTransformer,
  OperatorNode,
  ParensNode,
  ReferenceNode,
  type SelectQueryNode,
  TableNode,
  type UpdateQueryNode,
  ValueListNode,
  ValueNode,
  WhereNode,
} from 'kysely';
import { chargedTo } from '../database/driver.ts';
import type { Database, OwnedTable, Tables } from '../database/tables.ts';

/** The tables with no `account_id`. Any other is confined, so a new one is safe without a line here. */
const UNOWNED: Record<Exclude<keyof Tables, OwnedTable | 'accounts'>, true> = {
  ad_creatives: true,
  ad_units: true,
  alert_devices: true,
  alert_users: true,
  backups: true,
  builds: true,
  channel_sources: true,
  clock: true,
  device_files: true,
  device_sources: true,
  device_values: true,
  directory_members: true,
  downloads: true,
  ended_sign_ins: true,
  file_uses: true,
  font_uses: true,
  forecasts: true,
  key_checks: true,
  outages: true,
  overlay_sources: true,
  pairings: true,
  part_uses: true,
  rate_limits: true,
  setup_links: true,
  taggings: true,
  takeover_devices: true,
  tasks: true,
  trashed_devices: true,
  uptime_marks: true,
  used_tokens: true,
};

function both(left: OperationNode | undefined, right: OperationNode): OperationNode {
  return left ? AndNode.create(ParensNode.create(left), right) : right;
}

/** The only folders whose items may be reached, by section. A section that is missing is not limited. */
export type FolderLimits = ReadonlyMap<string, number[]>;

class AccountScope extends OperationNodeTransformer {
  constructor(
    private readonly accountId: number,
    private readonly folders?: FolderLimits,
  ) {
    super();
  }

  /** `account_id = …` for a table, with or without an alias, that belongs to accounts. */
  #ownership(source: OperationNode | undefined): OperationNode | undefined {
    const table = source && AliasNode.is(source) ? source.node : source;
    if (!source || !table || !TableNode.is(table)) return undefined;
    const { name } = table.table.identifier;
    if (name in UNOWNED) return undefined;

    const alias = AliasNode.is(source) ? (source.alias as IdentifierNode).name : name;
    const test = (column: string, operator: '=' | 'in', value: OperationNode): OperationNode =>
      BinaryOperationNode.create(
        ReferenceNode.create(ColumnNode.create(column), TableNode.create(alias)),
        OperatorNode.create(operator),
        value,
      );
    const owned = test(name === 'accounts' ? 'id' : 'account_id', '=', ValueNode.createImmediate(this.accountId));
    const folders = this.folders?.get(name);
    // No folder has the id -1, and SQL has no empty list.
    return folders
      ? AndNode.create(
          owned,
          test('folder_id', 'in', ValueListNode.create([-1, ...folders].map(ValueNode.createImmediate))),
        )
      : owned;
  }

  #confine<Query extends { where?: WhereNode }>(query: Query, sources: readonly (OperationNode | undefined)[]): Query {
    let where = query.where?.where;
    for (const source of sources) {
      const ownership = this.#ownership(source);
      if (ownership) where = both(where, ownership);
    }
    return where ? { ...query, where: WhereNode.create(where) } : query;
  }

  protected override transformSelectQuery(node: SelectQueryNode): SelectQueryNode {
    return this.#confine(super.transformSelectQuery(node), node.from?.froms ?? []);
  }

  protected override transformUpdateQuery(node: UpdateQueryNode): UpdateQueryNode {
    return this.#confine(super.transformUpdateQuery(node), [node.table, ...(node.from?.froms ?? [])]);
  }

  protected override transformDeleteQuery(node: DeleteQueryNode): DeleteQueryNode {
    return this.#confine(super.transformDeleteQuery(node), node.from.froms);
  }

  protected override transformJoin(node: JoinNode): JoinNode {
    const join = super.transformJoin(node);
    const ownership = this.#ownership(join.table);
    return ownership ? { ...join, on: OnNode.create(both(join.on?.on, ownership)) } : join;
  }
}

/**
 * The database as one account sees it. Every select, join, subquery, update and delete gains the account's id, so a
 * service cannot forget it. Table names inside raw `sql` are not seen: name tables through the query builder.
 */
export function scopedTo(db: Database, accountId: number, folders?: FolderLimits): Database {
  const scope = new AccountScope(accountId, folders);
  const plugin: KyselyPlugin = {
    transformQuery: ({ node }) => scope.transformNode(node),
    transformResult: async ({ result }) => result,
  };
  return chargedTo(db, accountId).withPlugin(plugin);
}

/** The same platform, with a database that is confined to an account, and reaches all of its folders. */
export function confinedTo<Given extends { db: Database }>(platform: Given, account: number): Given {
  return { ...platform, db: scopedTo(platform.db, account) };
}

/** The one way out of the scope, for questions that span accounts, such as an inherited brand. */
export function acrossAccounts(db: Database): Database {
  return db.withoutPlugins();
}

/** The same platform, with a database that spans accounts. */
export function unscoped<Given extends { db: Database }>(platform: Given): Given {
  return { ...platform, db: acrossAccounts(platform.db) };
}
