"""Lets `extend_schema` take a declared document: a TypedDict, a pydantic model or a named alias.

pydantic writes the schema. drf-spectacular's own pydantic support takes only models, and describes
what they serialise to, which is not what they accept.
"""

import re
from functools import cache
from typing import Any, get_origin

from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from drf_spectacular.utils import Direction
from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import CoreModeRef, CoreRef, DefsRef, GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import TypeAliasType, is_typeddict

from hexfront.api.openapi_30 import as_openapi_30
from rulebook.schema import Document

# A component is named for its class, less "Document". These keep the names that release 0.1.0
# gave them, since generated clients name their own types after components.
RELEASED_NAMES = {
    "ArmyEntry": "BattleSide",
    "BattleOrder": "Battle",
    "OddsAnswer": "Odds",
    "OddsQuestion": "Attack",
    "Report": "BattleReport",
}
LARGEST_INT32 = 2**31 - 1


class ComponentGenerator(GenerateJsonSchema):
    """Writes JSON Schema with the names and number formats of the API's other components."""

    def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
        """Rename the types whose names another component has, such as a pack's `Kind`."""
        reference, mode = core_mode_ref
        renamed = re.sub(r"^(rulebook\.packs\.[\w.]+\.)(?!Pack)(?=\w+:)", r"\1Pack", reference)
        renamed = renamed.replace("sides.BattleSide:", "sides.AttackerOrDefender:")
        return super().get_defs_ref((CoreRef(renamed), mode))

    def normalize_name(self, name: str) -> str:
        name = re.sub(r"Page\[(\w+)\]", r"\1Page", name).replace("Document", "")
        return super().normalize_name(RELEASED_NAMES.get(name, name))

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        is_long = schema.get("le", 0) > LARGEST_INT32
        return super().int_schema(schema) | ({"format": "int64"} if is_long else {})

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return super().float_schema(schema) | {"format": "double"}


class DocumentExtension(OpenApiSerializerExtension):
    """Describes a document that is given as an operation's `request` or `responses`."""

    priority = 1

    @classmethod
    def _matches(cls, target: Any) -> bool:
        is_model = isinstance(target, type) and issubclass(target, BaseModel)
        is_alias = isinstance(target, TypeAliasType)
        return is_model or is_alias or is_typeddict(get_origin(target) or target)

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        reference, _ = _describe(self.target)
        return str(reference["$ref"]).rpartition("/")[2]

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> ComponentIdentity:
        _, components = _describe(self.target)
        return _identity(components[self.get_name(auto_schema, direction)])

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Document:
        _, components = _describe(self.target)
        _register(components, auto_schema)
        return as_openapi_30(components[self.get_name(auto_schema, direction)])


class DeclaredFieldExtension(OpenApiSerializerFieldExtension):
    """Describes a request body's field by the type that the rulebook will read it as."""

    target_class = "campaign.web.bodies.DeclaredField"
    match_subclasses = True

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Document:
        schema, components = _describe(self.target.read_as)
        if self.target.overlay:
            schema = _as_overlay(schema, components)
        _register(components, auto_schema)
        return as_openapi_30(schema)


@cache
def _describe(document: Any) -> tuple[Document, dict[str, Document]]:
    """Return a type's schema, which for a named type is a reference, and the components in it."""
    schemas, shared = TypeAdapter.json_schemas(
        [("it", "validation", TypeAdapter(document))],
        ref_template="#/components/schemas/{model}",
        schema_generator=ComponentGenerator,
    )
    components = shared.get("$defs", {})
    for component in components.values():
        component.pop("title", None)
        # Most models also describe answers, to which a later release may add fields.
        if component.get("additionalProperties") is False:
            del component["additionalProperties"]
    return schemas["it", "validation"], components


def _as_overlay(schema: Document, components: dict[str, Document]) -> Document:
    """Copy a schema with its objects written in place, and every key of them left optional."""
    if "$ref" in schema:
        schema = components[schema["$ref"].rpartition("/")[2]]
    overlay = {key: value for key, value in schema.items() if key not in ("required", "default")}
    if "properties" in overlay:
        fields = overlay["properties"].items()
        overlay["properties"] = {name: _as_overlay(field, components) for name, field in fields}
    return overlay


def _register(components: dict[str, Document], auto_schema: AutoSchema) -> None:
    for name, schema in components.items():
        served = as_openapi_30(schema)
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, served, _identity(schema))
        auto_schema.registry.register_on_missing(component)


def _identity(schema: Document) -> ComponentIdentity:
    """Tell components apart by their fields, so that two shapes with one name raise a warning."""
    return ComponentIdentity(schema.get("properties", schema))
