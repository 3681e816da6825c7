// Runs the script on standard input through the generated client. generated-clients.test.ts describes the format.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"reflect"
	"strings"

	"example/hitbox"
)

type step struct {
	Origin, Operation, Key, Type string
	Argument, Value              json.RawMessage
}

func main() {
	var steps []step
	check(json.NewDecoder(os.Stdin).Decode(&steps))
	var results []any
	for _, each := range steps {
		results = append(results, run(each))
	}
	check(json.NewEncoder(os.Stdout).Encode(results))
}

func run(s step) (result any) {
	defer func() {
		if failure := recover(); failure != nil {
			result = map[string]string{"failure": fmt.Sprint(failure)}
		}
	}()
	if s.Operation != "" {
		return call(s)
	}
	// The test writes `models`, since Go cannot look a type up by its name.
	return decode(s.Value, reflect.TypeOf(models[s.Type])).Interface()
}

func call(s step) any {
	client, err := hitbox.NewClientWithResponses(s.Origin, hitbox.WithRequestEditorFn(
		func(_ context.Context, request *http.Request) error {
			request.Header.Set("Authorization", "Bearer "+s.Key)
			return nil
		}))
	check(err)
	method := reflect.ValueOf(client).MethodByName(strings.ToUpper(s.Operation[:1]) + s.Operation[1:] + "WithResponse")
	// The context, then any URL parameters, then the body or the path parameter. The last is variadic.
	arguments := []reflect.Value{reflect.ValueOf(context.Background())}
	last := method.Type().NumIn() - 2
	for at := 1; at < last; at++ {
		arguments = append(arguments, reflect.Zero(method.Type().In(at)))
	}
	if s.Argument != nil {
		arguments = append(arguments, decode(s.Argument, method.Type().In(last)))
	}
	response := returned(method.Call(arguments)).Elem()
	for _, field := range reflect.VisibleFields(response.Type()) {
		if answer := response.FieldByIndex(field.Index); strings.Contains(field.Name, "JSON") && !answer.IsNil() {
			retypeUnions(answer)
			return answer.Interface()
		}
	}
	return string(response.FieldByName("Body").Bytes())
}

func decode(text json.RawMessage, into reflect.Type) reflect.Value {
	value := reflect.New(into)
	check(json.Unmarshal(text, value.Interface()))
	retypeUnions(value)
	return value.Elem()
}

// A generated union only keeps its JSON. This passes each through the type that its discriminator names.
func retypeUnions(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		retypeUnions(value.Elem())
	case reflect.Slice:
		for at := range value.Len() {
			retypeUnions(value.Index(at))
		}
	case reflect.Struct:
		if method := value.MethodByName("ValueByDiscriminator"); method.IsValid() {
			variant := returned(method.Call(nil)).Elem()
			text, err := json.Marshal(variant.Interface())
			check(err)
			check(json.Unmarshal(text, value.Addr().Interface()))
			return
		}
		for at := range value.NumField() {
			retypeUnions(value.Field(at))
		}
	}
}

// returned gives the first of a value and an error.
func returned(results []reflect.Value) reflect.Value {
	if !results[1].IsNil() {
		panic(results[1].Interface())
	}
	return results[0]
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
