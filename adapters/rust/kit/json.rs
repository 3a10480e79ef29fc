// ---- JSON

fn parse(text: &[u8]) -> Option<Value> {
    let mut reader = serde_json::Deserializer::from_slice(text);
    reader.disable_recursion_limit();
    Value::deserialize(&mut reader).ok()
}

/// The form of inputs, which `Deserialize` reads back.
fn to_json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    let mut out = Vec::new();
    write(&mut out, value, false).expect("the value has no JSON form");
    out
}

fn write<T: Serialize + ?Sized>(out: &mut Vec<u8>, value: &T, canonical: bool) -> Written {
    value.serialize(Writer {
        out,
        canonical,
        closing: "",
        rust_type: type_name::<T>(),
        unwritten: size_of_val(value),
        alignment: align_of_val(value),
    })
}

/// Writes what serde_json would, except for non-finite floats, which that turns into `null`.
struct Writer<'a> {
    out: &'a mut Vec<u8>,
    /// Whether values get the same text exactly when they are equal, as results must.
    canonical: bool,
    /// The text that closes the array or object being written.
    closing: Name,
    rust_type: Name,
    /// The bytes of a struct that no field written so far accounts for.
    unwritten: usize,
    alignment: usize,
}

type Written = Result<(), Error>;
type Name = &'static str;

/// A type's name without its generic arguments.
fn head(rust_type: Name) -> Name {
    rust_type.split('<').next().unwrap_or(rust_type)
}

/// The order of JSON values that every adapter uses.
fn order(a: &Value, b: &Value) -> Ordering {
    let members = |object: &serde_json::Map<String, Value>| {
        let mut pairs = Vec::from_iter(object.iter().map(|(key, item)| json!([key, item])));
        pairs.sort_by(order);
        Value::Array(pairs)
    };
    let rank = |value: &Value| match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Number(_) => 2,
        Value::String(_) => 3,
        Value::Array(_) => 4,
        Value::Object(_) => 5,
    };
    match (a, b) {
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Number(a), Value::Number(b)) => {
            let parts = |it: &serde_json::Number| (it.as_f64(), it.as_u64(), it.as_i64());
            parts(a).partial_cmp(&parts(b)).unwrap_or(Ordering::Equal)
        }
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::Array(a), Value::Array(b)) => {
            let difference = a
                .iter()
                .zip(b)
                .map(|(a, b)| order(a, b))
                .find(|it| it.is_ne());
            difference.unwrap_or(a.len().cmp(&b.len()))
        }
        (Value::Object(a), Value::Object(b)) => order(&members(a), &members(b)),
        _ => rank(a).cmp(&rank(b)),
    }
}

impl Writer<'_> {
    fn open(mut self, variant: Option<Name>, opening: &str, closing: Name) -> Result<Self, Error> {
        if let Some(variant) = variant {
            self.out.push(b'{');
            serde_json::to_writer(&mut *self.out, variant)?;
            self.out.push(b':');
        }
        self.out.extend(opening.bytes());
        // Only a struct's size says anything about its fields, so `serialize_struct` alone keeps it.
        (self.closing, self.unwritten) = (closing, 0);
        Ok(self)
    }

    fn put(&mut self, value: &(impl Serialize + ?Sized), separator: u8) -> Written {
        write(self.out, value, self.canonical)?;
        self.out.push(separator);
        self.unwritten = self.unwritten.saturating_sub(size_of_val(value));
        Ok(())
    }

    fn close(self) -> Written {
        // Serde says nothing of a skipped field, but the field still takes more room than padding.
        if self.canonical && self.unwritten >= self.alignment {
            let name = head(self.rust_type);
            if !["&", "core::", "alloc::", "std::"]
                .iter()
                .any(|it| name.starts_with(it))
            {
                UNSEEN.with(|it| it.set(Some(name)));
            }
        }
        if self.out.last() == Some(&b',') {
            self.out.pop();
        }
        self.out.extend(self.closing.bytes());
        Ok(())
    }

    /// Writes the items, which have been written from these offsets on, in the common order.
    fn sort(&mut self, starts: &[usize]) {
        let mut items = Vec::from_iter(starts.iter().rev().map(|&start| {
            let text = self.out.split_off(start);
            // Of a map's entry, this reads the key.
            let mut reader = serde_json::Deserializer::from_slice(&text);
            (Value::deserialize(&mut reader).unwrap_or_default(), text)
        }));
        items.sort_by(|a, b| order(&a.0, &b.0).then(a.1.cmp(&b.1)));
        self.out.extend(items.into_iter().flat_map(|it| it.1));
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written { serde_json::to_writer(self.out, &value) }
    )*};
}

macro_rules! floats {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written {
            match value {
                _ if value.is_finite() => serde_json::to_writer(self.out, &value),
                _ if value.is_nan() => self.serialize_str("NaN"),
                _ => self.serialize_str(if value > 0.0 { "Infinity" } else { "-Infinity" }),
            }
        }
    )*};
}

macro_rules! compounds {
    ($($trait:ident::$method:ident($($key:ident)?)),*) => {$(
        impl ser::$trait for Writer<'_> {
            type Ok = ();
            type Error = Error;
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Written {
                $(
                    serde_json::to_writer(&mut *self.out, $key)?;
                    self.out.push(b':');
                )?
                self.put(value, b',')
            }
            $(fn skip_field(&mut self, $key: Name) -> Written {
                let _ = $key;
                self.unwritten = 0;
                Ok(())
            })?
            fn end(self) -> Written { self.close() }
        }
    )*};
}
compounds! {
    SerializeSeq::serialize_element(), SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(), SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(key), SerializeStructVariant::serialize_field(key)
}

impl ser::SerializeMap for Writer<'_> {
    type Ok = ();
    type Error = Error;
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        let mut text = Vec::new();
        write(&mut text, key, self.canonical)?;
        match text.starts_with(b"\"") {
            true => self.put(key, b':'),
            false => self.put(&String::from_utf8_lossy(&text), b':'),
        }
    }
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.put(value, b',')
    }
    fn end(self) -> Written {
        self.close()
    }
}

#[rustfmt::skip]
impl ser::Serializer for Writer<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    scalars! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128,
        serialize_bool: bool, serialize_char: char, serialize_bytes: &[u8]
    }
    floats! { serialize_f32: f32, serialize_f64: f64 }
    fn serialize_str(self, text: &str) -> Written {
        let is_path = self.rust_type.ends_with("::path::PathBuf") || self.rust_type.ends_with("::path::Path");
        match self.canonical && is_path {
            true => serde_json::to_writer(self.out, &PathBuf::from_iter(Path::new(text).components())),
            false => serde_json::to_writer(self.out, text),
        }
    }
    fn serialize_unit(self) -> Written { serde_json::to_writer(self.out, &()) }
    fn serialize_none(self) -> Written { self.serialize_unit() }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        let start = self.out.len();
        write(self.out, value, self.canonical)?;
        // Otherwise Some(None) and Some(()) would agree with None. A JSON value's null stays null.
        let written = &self.out[start..];
        let is_nothing = written == b"null" || written.starts_with(br#"{"Some":"#);
        if self.canonical && is_nothing && !type_name::<T>().ends_with("::Value") {
            self.out.splice(start..start, *br#"{"Some":"#);
            self.out.push(b'}');
        }
        Ok(())
    }
    fn collect_seq<I: IntoIterator>(self, items: I) -> Written where I::Item: Serialize {
        let name = type_name::<I>();
        let is_listed = name.starts_with("&[") || name.starts_with("&alloc::vec");
        let is_unordered = || head(name).ends_with("Set") || head(name).ends_with("::BinaryHeap");
        let is_set = self.canonical && !is_listed && is_unordered();
        let (mut array, mut starts) = (self.open(None, "[", "]")?, Vec::new());
        for item in items {
            starts.extend(is_set.then_some(array.out.len()));
            array.put(&item, b',')?;
        }
        if is_set { array.sort(&starts) }
        array.close()
    }
    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(self, entries: I) -> Written {
        // A HashMap's order changes from one value to the next. Other maps keep theirs.
        let is_hashed = self.canonical && head(type_name::<I>()).ends_with("HashMap");
        let (mut object, mut starts) = (self.open(None, "{", "}")?, Vec::new());
        for (key, value) in entries {
            starts.extend(is_hashed.then_some(object.out.len()));
            ser::SerializeMap::serialize_entry(&mut object, &key, &value)?;
        }
        if is_hashed { object.sort(&starts) }
        object.close()
    }
    fn serialize_unit_struct(self, _: Name) -> Written { self.serialize_unit() }
    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written { self.serialize_str(variant) }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written {
        write(self.out, value, self.canonical)
    }
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: Name, _: u32, variant: Name, value: &T) -> Written {
        self.open(Some(variant), "", "")?.put(value, b'}')
    }
    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple(self, _: usize) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        self.open(Some(variant), "[", "]}")
    }
    fn serialize_map(self, _: Option<usize>) -> Result<Self, Error> { self.open(None, "{", "}") }
    fn serialize_struct(self, name: Name, _: usize) -> Result<Self, Error> {
        // A wrapper or an enum may write itself as a smaller struct.
        let own = if self.rust_type.ends_with('>') { head(self.rust_type) } else { self.rust_type };
        let unwritten = if own.ends_with(name) { self.unwritten } else { 0 };
        Ok(Writer { unwritten, ..self.open(None, "{", "}")? })
    }
    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        self.open(Some(variant), "{", "}}")
    }
}
