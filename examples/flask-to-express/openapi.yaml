openapi: 3.0.3
info: { title: Tasks, version: "1" }
paths:
  /tasks:
    get:
      parameters:
        - { name: done, in: query, schema: { type: boolean } }
      responses:
        200: { description: The tasks in the order of their creation }
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: "#/components/schemas/Fields"]
              required: [title]
      responses:
        201: { description: The new task }
  /tasks/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string, format: uuid } }
    get:
      responses:
        200: { description: The task }
    patch:
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Fields" }
      responses:
        200: { description: The changed task }
    delete:
      responses:
        204: { description: It is gone }
components:
  schemas:
    Fields:
      type: object
      properties:
        title: { type: string, minLength: 1, maxLength: 40 }
        priority: { type: integer, minimum: 1, maximum: 3 }
        done: { type: boolean }
