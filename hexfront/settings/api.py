"""The REST API and its OpenAPI schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.BearerAuthentication",
        "accounts.api.authentication.PageAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["accounts.api.parsing.StrictJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "hexfront.api.operation_schema.OperationSchema",
    "EXCEPTION_HANDLER": "hexfront.api.problems.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Hexfront",
    "DESCRIPTION": (
        "All that a player or GM can do in the browser, except the pack editor's drafts. "
        "Get a token from `auth/register/` or "
        "`auth/token/`, and send it as `Authorization: Bearer TOKEN`. "
        "A GM may add `?preview=true` to any write under a campaign, to get its `changes` and a "
        "`digest` with nothing stored, and then `?confirm=DIGEST` to make exactly those changes. "
        "Clients must tolerate new fields and new enum values."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.0.3",  # as released, since client generators depend on it
    "GET_LIB_DOC_EXCLUDES": "hexfront.api.operation_schema.base_classes",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/favicon.svg",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": ["hexfront.api.openapi.add_conventions"],
}
