import type { Declaration } from "@x/codebase";

const MODEL_FACTORY =
  /^((pg|mysql|sqlite)Table|(sequelize|model)\.define(\..+)?|mongoose\.model|new (EntitySchema|mongoose\.Schema))$/;
const MODEL_DECORATOR = /^(Entity|Table|Schema|ViewEntity)$/;
const DOMAIN_BASE = /^(Base|Abstract|Domain)?(AggregateRoot|Aggregate|Entity|ValueObject)$/;

export function isOrmModel({ madeBy = "", decorators = [] }: Declaration): boolean {
  return MODEL_FACTORY.test(madeBy) || decorators.some((name) => MODEL_DECORATOR.test(name));
}

/** An entity or value object, persisted or not. */
export function isEntity(declaration: Declaration): boolean {
  return isOrmModel(declaration) || (!declaration.abstract && DOMAIN_BASE.test(declaration.base ?? ""));
}

export function isRepositoryInstance({ madeBy = "" }: Declaration): boolean {
  return /^new .*(Repo|Repository|Dao|DAO)(Impl)?$|(^|\.)getRepository$/.test(madeBy);
}
