results-title = Resultados
results-one-title = Resultado individual
results-link-damaged = El enlace de este resultado llegó cortado o alterado, así que no se puede puntuar.
results-link-partly-damaged = Este enlace llegó cortado o alterado, así que faltan algunos de sus resultados.

results-paste-advice = Pega cualquier texto que contenga los enlaces de los alumnos: un chat, una columna de una hoja de cálculo, sus correos.
results-paste = Pegar resultados
results-no-pasting-needed = No hace falta pegar las hojas entregadas en este dispositivo.
results-none-found = No se encontró ningún resultado. Pega los mensajes de los alumnos con sus enlaces completos.
results-added =
    { $count ->
        [one] Se añadió { $count } resultado.
       *[other] Se añadieron { $count } resultados.
    }
results-updated =
    { $count ->
        [one] Se actualizó { $count } con trabajo más reciente.
       *[other] Se actualizaron { $count } con trabajo más reciente.
    }
results-skipped =
    { $count ->
        [one] Se omitió { $count } repetido.
       *[other] Se omitieron { $count } repetidos.
    }
results-in-several-lists = Pertenecen a { $count } listas, una por cada ficha y clase.
results-paste-too-long = No se añadió nada: se pueden pegar como máximo { $max } caracteres de una vez.
results-device-full = No se añadió nada: este dispositivo guarda como máximo { $max } resultados.
results-quoted = «{ $text }»
results-clash =
    { $count ->
        [one] El resultado de { $names } no coincide con el de la lista, y la página no sabe cuál es más reciente. Se conserva el de la lista. Pídele que vuelva a entregar.
       *[other] Los resultados de { $names } no coinciden con los de la lista, y la página no sabe cuáles son más recientes. Se conservan los de la lista. Pídeles que vuelvan a entregar.
    }
results-damaged =
    { $count ->
        [one] Parte del texto llegó cortado o alterado, así que no se pudo puntuar { $count } enlace.
       *[other] Parte del texto llegó cortado o alterado, así que no se pudieron puntuar { $count } enlaces.
    }
results-look-for = Busca { $quotes }.
results-ask-again = Pide a esos alumnos que vuelvan a enviar sus resultados.

results-shared-device = Los alumnos usan este dispositivo. Los resultados de la clase son solo para docentes.
results-show = Ver los resultados de la clase
results-on-device =
    { $lists ->
        [one]
            { $count ->
                [one] Este dispositivo tiene { $count } resultado.
               *[other] Este dispositivo tiene { $count } resultados.
            }
       *[other] Este dispositivo tiene { $count } resultados, en { $lists } listas.
    }
results-qr-code = Código QR de estos resultados
results-copy = Copiar estos resultados
results-offered = Este enlace contiene { $count } resultados
results-offered-names = { $worksheet }: { $names }
results-add-all = Añadirlos todos
results-see-class = Ir a los resultados de la clase

results-worksheet = Ficha
results-list-title =
    { $count ->
        [one] { $worksheet }: { $count } alumno
       *[other] { $worksheet }: { $count } alumnos
    }
results-table = Resultados de la clase
results-first-try-note = La puntuación del primer intento cuenta las respuestas tal como estaban antes de revisarlas.
results-most-missed =
    { $how ->
        [blank] Más veces en blanco en el primer intento
       *[wrong] Con más errores en el primer intento
    }
results-none-missed =
    { $how ->
        [blank] Ningún número quedó en blanco en el primer intento.
       *[wrong] No hubo errores en el primer intento.
    }
results-pupils =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
results-download = Descargar CSV
results-download-advice = Pulsa «{ results-copy }» y pégalos en «{ results-title }», en una pestaña aparte.
results-erase = Borrar estos resultados
results-erase-question = ¿Borrar estos resultados?
results-erase-consequence = Se borrarán de este dispositivo la lista «{ $worksheet }» y todas las hojas de sus alumnos, entregadas o no. No se puede deshacer.
results-erase-yes = Borrarlos

results-unfinished =
    { $count ->
        [one] { $count } hoja empezada, pero sin entregar:
       *[other] { $count } hojas empezadas, pero sin entregar:
    }
results-changed-sheet = { $name } (con cambios tras la entrega)
results-nameless-sheet = Una hoja sin nombre
results-unfinished-title = Aún sin entregar
results-nameless-advice = Quien la hizo puede ponerle su nombre en la primera página de la ficha y luego entregarla.
results-remove-sheet = Quitar esta hoja
results-remove-sheet-question = ¿Quitar esta hoja?
results-remove-sheet-consequence = Se borrará la hoja de este dispositivo, y también su resultado, si lo tiene. No se puede deshacer.

results-add = Añadir a la clase
results-listed =
    { $comparison ->
        [older] La lista de la clase tiene un resultado más reciente de esta persona.
        [differs] La lista de la clase tiene otro resultado de esta persona.
       *[same] ✓ En la lista de la clase
    }
results-grid-note = Una casilla roja está mal ahora o estaba mal en el primer intento. La letra tachada es el primer intento.
results-grid-note-key = Un «?» tachado significa que la casilla seguía en blanco cuando vio las soluciones.
results-remove = Quitar de la clase
results-remove-question = ¿Quitar este resultado?
results-remove-consequence = El resultado se quitará de la lista de la clase. Si su hoja está en este dispositivo, también se borrará.
results-remove-yes = Sí, quitar

results-cell-changed =
    { $isRight ->
        [yes] marcado con { $letter }, bien, al principio { $first }
       *[no] marcado con { $letter }, mal, al principio { $first }
    }
results-cell-added =
    { $isRight ->
        [yes] marcado con { $letter }, bien, al principio en blanco
       *[no] marcado con { $letter }, mal, al principio en blanco
    }
results-cell-erased = en blanco, al principio { $first }
