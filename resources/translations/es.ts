<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln letra</numerusform>
            <numerusform>%Ln letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln sala</numerusform>
            <numerusform>%Ln salas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln cara</numerusform>
            <numerusform>%Ln caras</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>De 1 a 7 letras. Quien la completa, pierde.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>Un PIN tiene de 4 a 8 cifras.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>Un cíclope</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>Se apartó un archivo dañado en la carpeta de datos.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>Un dado tiene de 1 a 11 caras.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>Una partida dura {mean} rondas de media, frente a {other} con el otro ajuste.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>Una partida dura {mean} rondas de media: la mitad no pasa de la ronda {median}, el 90&#xa0;% de la {most} y el 99&#xa0;% de la {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>Una copa de oro</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>Un caballo dorado sobre una nube</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>Una arpía</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>Una cornucopia</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>Una hidra</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>Una lira</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>Un minotauro</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>Un nombre no puede llevar cifras.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>Un nombre no puede llevar caracteres ocultos.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>Un nombre necesita de 2 a 8 caracteres.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>Una granada</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>Un tesoro te da de 5 a 10 PV. Algunas salas están vacías.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>La semilla va de 1 a 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>Una serpiente</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>Un diablillo</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>Un jabalí</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>Todo va bien. Los cambios se guardan al instante.</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>Las {count} partidas</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>Palabras permitidas</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>Iniciar siempre como quiosco</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>Un ánfora</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>Una sala vacía.</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>Cualquier final</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>Debe quedar al menos un juego activo.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>¡Mala suerte! Te quedaste sin fuerzas en la sala {number}.</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Mayor remontada</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Palabras bloqueadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Mayús.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>Opciones de llegar: {chance}</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>Gráficos (PNG)</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Elegir un PIN nuevo</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>Elige una clave secreta</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>Elige de 2 a 9999 salas.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>Elige tres dados.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>Rueda de cifrado</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>Taller de códigos</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>Pulsa una palabra para quitarla.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>Haz clic o toca para seguir.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>¡Haz clic o toca y juega!</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>Cerrar el programa</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>Gente de las nubes jugando a los dados</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontada</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>Enhorabuena: has cruzado todas las salas.</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>No se pudo guardar: {cause}</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>Descifrar un mensaje</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>Idioma inicial</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dado {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>Cada letra tiene un número: A es 0, B es 1, y así.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>Cifrar</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>Cifrar un mensaje</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Introduce el PIN.</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>Todas las partidas (CSV)</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>Partida destacada</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>Los archivos van a la carpeta {name} de:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>PV finales</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>Partidas halladas (CSV)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>Juegos de iCumulus</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>Devolver una</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>Uvas de oro</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>PV al final</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>¿Cuánto dura una partida?</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>¿Cuántas salas?</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>¿Cuánto queda?</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>¿Cuánto se mueven las letras?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tiempo de espera</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>En una ronda</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Quiosco</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>Última sala</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>Déjalo vacío para usar el texto original.</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Salir del quiosco</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>Mejor algo más amable.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más largas</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>PV mínimos</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>Batalla de monstruos</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Más teclas</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>En la sala {number} acaban más recorridos que en ninguna otra: el {chance} del total.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>Más PV</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Otra letra</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Otra página</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>No hay que dar la vuelta.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>Ninguna semilla da una partida así.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>Ninguna suma es más probable que {sum}: sale en el {chance} de las tiradas.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>Ni ganas ni pierdes.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Aún no ha pasado nada.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>Ahora introdúcelo otra vez.</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Recta numérica</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>De todos los que salen, cruzan las {rooms} salas: {chance}.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>De quienes lo intentan, llegan: {chance}.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abre la puerta</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>Abre las puertas. ¿Llegarás al final?</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>Tu número de la suerte</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>Elige tres dados</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>Jugando todas las partidas posibles…</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>Llega al final antes de quedarte sin puntos de vida (PV).</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>Semillas reales</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>Quitar la partida destacada</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Quitar {word}</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Informe (PDF)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tira los dados</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>Sala en la que cae el héroe</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>Sala {number} de {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>Una vuelta: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Ejemplo</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>Se guardó %Ln archivo.</numerusform>
            <numerusform>Se guardaron %Ln archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Ver el final</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Semilla {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más cortas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>Algunos monstruos dan experiencia (XP). Cada XP para 1 PV de cada golpe posterior.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>Personal: elige un PIN</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>Personal: guardar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>Abrir el quiosco al iniciar sesión</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>Siguen en pie</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>¿Sigues ahí?</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>Palabras sugeridas</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>Suma de tres dados</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>Tablas (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>Tomar una letra</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>Ese PIN no es correcto.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>Demasiado largo: %Ln carácter como máximo.</numerusform>
            <numerusform>Demasiado largo: %Ln caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>Saldría algo grosero. Prueba otra clave.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>La Máquina pierde. ¡Ganas!</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>Letras de la Máquina</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>No se pudo leer el PIN. Para fijarlo, ejecuta:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>El pueblo de las nubes es inventado, pero el cifrado es real. Giovan Battista Bellaso lo describió en 1553. Más tarde tomó el nombre de Blaise de Vigenère.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>La carpeta de datos es de solo lectura. No se guarda nada.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>El disco está lleno. No se guarda nada.</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>El mensaje oculto</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>La clave no puede ser más larga que la palabra.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>La clave necesita al menos una letra.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>La clave se repite hasta ser tan larga como la palabra.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>La leyenda</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La lista está vacía.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>La palabra se vuelve un código.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>Los ajustes más jugados</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Los números</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>El resultado es {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>La misma clave convierte el código en palabras.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>Datos de una versión más nueva. No se guarda nada.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>El sistema lo rechazó: {cause}</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>Gana el templo</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>No coinciden. Empieza de nuevo.</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>La palabra necesita de 1 a 7 letras.</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>Cuentan que los iCumulus vivían en las nubes y montaban caballos de viento.

En las noches serenas se jugaban letras a los dados. La palabra de quien perdía se cifraba, para que ninguna tormenta la leyera.

Los más valientes cruzaban el templo del cielo, donde tras cada puerta podía esperar un monstruo o un tesoro.</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>Tres guijarros siempre empatan. Cambia uno.</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>Tira los dados. ¡No formes la palabra!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Demasiados fallos. Espera %Ln segundo.</numerusform>
            <numerusform>Demasiados fallos. Espera %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>Transcripción (texto)</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>Escribe de 2 a 8 letras o elige un nombre.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>Escribe el código secreto</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>Usa solo las cifras del 0 al 9.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>Usa solo letras de la A a la Z, sin tildes ni ñ.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Texto de bienvenida</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>Lo que es cierto</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>¿Qué espera tras la puerta?</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>¿Dónde caen los héroes?</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>¿Qué sumas salen?</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>¿Con qué palabra jugamos?</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>¿Quién llega al final?</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>Quien reúne toda la palabra pierde. Luego la palabra se vuelve un código secreto.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>Llegan al final con semillas reales: {real}; con azar ideal: {ideal}.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>Con {letters}: cerca de {rounds}, {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>Escribe tu mensaje</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>La XP para {points}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>Tienes {count}</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>Empiezas con 50 puntos de vida (PV). Cruza todas las salas antes de que se agoten.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>Tomas una letra en el {take} de las rondas, y en el {give} puedes devolver una.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>Tú, la Máquina y el Árbitro tiran tres dados cada uno y los suman.</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>Tus opciones: {chance}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>Tus letras</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>Tu código secreto</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>unos segundos</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>remontada de %Ln letra</numerusform>
            <numerusform>remontada de %Ln letras</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>devolvió la {letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>medio minuto</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>mínimo {lowest} PV, final {last} PV</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>sin letras</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>más del {value}&#xa0;%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>tomó la {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>menos del {value}&#xa0;%</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>la {letter} fue y volvió</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>Esta vez pierde {name}</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: menos</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: más</translation>
    </message>
    <message>
        <source>{points} HP</source>
        <translation>{points} PV</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>{points} XP</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}&#xa0;%</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>Según las primeras {exact} salas, cruzan las {rooms}: {chance}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>{value}&#xa0;% como mucho</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>Los números, para visitantes</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>Aún no hay PIN: cualquiera puede entrar. Elige uno en Quiosco.</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>¿Qué clave se usó?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>%Ln problema en 30 días. Mira Estado, en Quiosco.</numerusform>
            <numerusform>%Ln problemas en 30 días. Mira Estado, en Quiosco.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln etapa</numerusform>
            <numerusform>%Ln etapas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation>+{points}&#xa0;PV</translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation>De 2 a 5 letras. Quien la completa, pierde.</translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation>En 4 de cada 10 salas hay un tesoro de 5 a 10 PV. 1 de cada 10 está vacía.</translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation>En 5 de cada 10 salas hay un monstruo. Quita de 10 a 30 PV.</translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation>Si haces diana, devuelves una letra.</translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation>Un dado tiene de 4 a 11 caras.</translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation>Con todas las letras, pierdes.</translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation>Un héroe tiene {health} PV y un monstruo quita de {least} a {most}. ¿Cuántos monstruos hacen falta, como mínimo, para detenerlo?</translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation>La A es 0 y no oculta nada. Prueba otra clave.</translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation>Un teclado tiene tres filas de {most} teclas como máximo.</translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation>El código de un idioma tiene dos o tres letras, como pl.</translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation>Una letra fue y volvió.</translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation>Una lista admite {most} palabras como máximo.</translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation>Una puerta cerrada con llave</translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation>Un mensaje necesita de 1 a 30 letras o espacios.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation>Un monstruo quita PV, pero da oro.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation>Un monstruo quita PV, pero suelta oro. Cada XP para 1 PV de cada golpe posterior.</translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation>Quien supera la suma del Árbitro devuelve una letra.</translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation>Un espacio vale {position}.</translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation>Mil partidas</translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation>Empate: nada cambia.</translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation>Una visita puede ser un grupo. Va de la primera pulsación al reinicio por inactividad.</translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation>Una palabra necesita al menos una letra.</translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation>Por encima de cero, las partidas reales acaban antes que las ideales; la mayor brecha es el {gap} de las partidas.</translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Actividades</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Añadir a la lista</translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation>Tras {rooms} salas siguen en pie: {standing}, con {mean} PV de media.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation>Contra el Oráculo, el mejor juego gana: {best}. Plantarse siempre gana: {idle}.</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Todo el día</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Todos los idiomas</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>Plantarse siempre</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>Siempre abierto</translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation>Ir siempre por la puerta abierta da {blind} de media. Elegir lo mejor da {best}.</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>Una sala vacía</translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation>Una parada brusca suele ser un corte de luz.</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>Otro código</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation>Con 0 PV, pierdes todo el oro.</translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation>Debe quedar al menos un idioma activo.</translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation>Al iniciar sesión se abre otra copia u otra carpeta de datos.</translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation>Oro de media</translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation>Copiar y restaurar</translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation>La mala suerte te costó {amount}.</translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation>Más que el Árbitro: devuelve</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>El mejor juego</translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation>Mejor que {count} de cada 10 partidas aquí</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation>Los dos tienen los mismos dados y reglas. ¿Quién tiene más opciones de ganar?</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Rompe el código</translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation>Rompe este código. Su clave es una sola letra.</translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation>¡Trae todo el oro que puedas!</translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation>Lleva la clave a la {letter}.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation>¡Diana!</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation>Azar y códigos</translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation>Riesgo de caer: {chance}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation>Otro rival</translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation>Gráfico: {title}. Las flechas leen sus valores.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation>Elige una copia de seguridad.</translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation>Elige un archivo de texto, CSV o xlsx.</translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation>Elige de 3 a 10 etapas.</translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation>Elige el archivo {name}.</translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation>Elige la hoja con la traducción.</translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation>Rueda de cifrado (PDF)</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>Puerta cerrada</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>Cierra</translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation>Copiar las visitas de este PC</translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation>Copiar a los días abiertos</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Peor jugada</translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation>No se pudo leer {name}: {cause}</translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation>No se pudo restaurar: {cause}</translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation>Cuenta las letras</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Caídas</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Agradecimientos</translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation>Recorta los dos discos y sujeta el pequeño sobre el grande.</translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation>Entradas dañadas excluidas: {count}.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation>Dial {dial}: izquierda</translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation>Dial {dial}: derecha</translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation>Dial {dial}: {letter}</translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation>Cada dial cambia las letras de su color.</translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation>Cada dado es una partida entera.</translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation>Cada escudo marca dónde acabó un recorrido.</translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation>Cada etapa tiene dos puertas. ¿Cuántos caminos cruzan {stages} etapas?</translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation>Cifra esto con la clave {key}. Suma los números; si una suma pasa de 26, resta 27.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation>Cada A se vuelve la misma letra. Ese patrón delata la palabra.</translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation>¡Siempre elegiste lo mejor!</translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation>Todas las visitas (CSV)</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Probabilidad exacta</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>Exportar hoja</translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation>Exportar textos y logo</translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation>Más lejos: toma una letra.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation>Partidas terminadas junto a la probabilidad exacta, sin repeticiones.</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>Potro</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>De {low} a {high}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation>Juegos del legendario pueblo de las nubes</translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation>Con pistas no hay récord.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation>Acércate al objetivo.</translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation>Escribe el nombre del idioma, con {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation>Escribe el nombre de un archivo .ttf u .otf que esté junto a la hoja.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation>Volver a tiempo</translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation>Vuelve a casa con tu oro, o sigue para ganar más.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation>En dorado, la probabilidad exacta. Opciones de ganar: {chance}</translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation>La buena y la mala suerte empataron.</translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation>La buena suerte te dio {amount}.</translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation>En la mitad de las salas hay un monstruo. ¿Cuántos esperas en {rooms} salas?</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation>Estado: últimos 30 días</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation>Golpe de {points}</translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation>¡En casa, con {gold}!</translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation>Horas en marcha</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>¿Hasta dónde?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation>Cuántos dados suele volver a tirar el Oráculo en la ronda 1.</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>¿Cuántas etapas?</translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation>Cómo funciona el cifrado</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>Importar hoja</translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation>Importar textos y logo</translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation>¿De cuántas formas distintas pueden caer los tres dados?</translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation>En la etapa {stage}, sin XP, si tus PV y tu oro suman {total}.</translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation>Su logo y sus paquetes de idioma son demasiado grandes.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Me planto</translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation>¿Plantarse o tirar?</translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation>Conserva estos tal cual, sin añadir otros: {fields}</translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation>Plántate, o elige algunos dados y tíralos una vez más.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation>Hoja de idioma</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>El año pasado</translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation>Deja una sola imagen en la carpeta: {names}</translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation>Excluir las pruebas anteriores a este día</translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation>Nivel {level}: {name}</translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation>Como el Potro</translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation>Reta a alguien con un mensaje</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation>¡Bloqueado! Que lo intente otra persona.</translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation>Registro y estado</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation>Suma menor: toma una letra</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o maña?</translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation>Fecha: {date}.</translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation>Adivina.</translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation>Visita (mediana)</translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation>Mediana por visita: {visit}. Por partida: {game}.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation>Nombres, dados, palabra</translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation>Ninguno: cada uno gana la mitad.</translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation>No volver nunca</translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation>Nunca se sugieren, porque ellas o sus primeras letras son groseras: {words}</translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation>Otro gráfico</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation>Ninguna fuente de este PC tiene la letra {letter}.</translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation>No se encontró nada. Conecta el USB y busca de nuevo.</translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation>Nada en este periodo.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation>Ahora cada A se vuelve una letra distinta. Es el cifrado de Vigenère.</translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation>Ahora con tres</translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation>De 10 puertas cerradas, 5 ocultan un monstruo. Con 0 PV, pierdes todo el oro.</translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation>Clave de una letra</translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation>Una clave de una letra es fácil de descubrir. De tres, difícil.</translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation>¿Otra puerta, o a casa con el oro?</translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation>Una de cada diez salas está vacía. ¿Qué probabilidad hay de que una sala tenga un tesoro?</translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation>Una rueda</translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation>Solo cuenta el quiosco, abierto o cerrado.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>Abierto este día</translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation>Inauguración</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation>¡Ay! Tomas la {letter}.</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>Fuera de servicio</translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation>Fuera de servicio: los visitantes ven una pantalla negra.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>PCs</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation>Equipos: {names}</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>Página {page} de {count}</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation>¡Uf! Devuelves la {letter}.</translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation>¡Elige una puerta!</translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation>Elige dados para volver a tirar.</translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation>Elige tus dados. ¡Da en el blanco!</translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation>Juega perfecto</translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation>Conecta un USB con una copia en su carpeta {name}.</translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation>Conecta un USB con copias de otros PC para añadirlas. Nada se cuenta dos veces.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation>Pura suerte</translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation>Separa las palabras con comas.</translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation>Pon el texto entre comillas rectas: &quot;así&quot;.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation>Las semillas reales dan {mean} rondas por partida, y los dados ideales, {ideal}; ganas el {wins}, a {errors} errores estándar de la mitad.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>Sustituir la lista</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Repetir partida</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Copia restaurada.</translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation>Distancia del rival</translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation>Rondas o salas</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Fila {number}</translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation>Filas que quedan en inglés: {count}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Guardado como {name}</translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation>Explica en una frase qué muestra el gráfico.</translation>
    </message>
    <message>
        <source>See the code</source>
        <translation>Ver el código</translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation>Ajustes y visitas</translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation>Solo ajustes</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Maña</translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation>Las calaveras indican el riesgo.</translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation>Encaja las barras en las siluetas: las letras habituales.</translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation>¡Qué cerca! Plántate.</translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation>Partidas del personal excluidas: {count}.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Empezadas</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Aún aprende</translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation>Por turnos, aquí</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation>Textos y logo</translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation>Textos que se importarán para {code}: {count}</translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation>Ese dial ya está bien. ¡Al siguiente!</translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation>Sale un espacio.</translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation>Sale la {letter}.</translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation>La Máquina devuelve la {letter}.</translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation>La Máquina toma la {letter}.</translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation>Esta vez gana la Máquina</translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation>Los dados del Árbitro marcan el objetivo. Acerca tu suma todo lo que puedas.</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>El Oráculo</translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation>El Oráculo trae {gold} de media.</translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation>El mejor camino</translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation>Lo mejor: {choice}</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation>El cifrado solo usa de la A a la Z: las respuestas van en pinyin, sin tonos.</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation>El cifrado solo usa de la A a la Z: las respuestas van con esas letras.</translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation>La cantidad debe ser un número entero.</translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation>El idioma inicial debe estar entre los ofrecidos.</translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation>La dirección debe ser ltr o rtl.</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>La puerta está abierta</translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation>En el marco debe ir un espacio.</translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation>En el marco debe ir la {letter}.</translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation>La clave convierte la palabra en un código secreto. No puede ser más larga que ella.</translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation>La clave {key} es {shift}.</translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation>Cuanto más larga la clave, más cuesta descubrirla.</translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation>Las otras puertas</translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation>Quien saca la suma más baja toma una letra.</translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation>El ejemplo es la partida de las reglas originales.</translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation>La semilla decide toda la suerte: misma semilla, misma partida. Puedes dejarla vacía.</translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation>El templo se queda su oro</translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation>No se pueden leer las visitas</translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation>¡Toda la palabra: {word}!</translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation>La palabra necesita de 2 a 5 letras.</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>No hay palabras en {name}.</translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation>No hay contenido en {name}.</translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation>Aquí no hay ningún ajuste llamado «{name}».</translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation>Siguen guardadas.</translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation>Este PC: {name}</translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation>El reloj de este PC marca: {day}, {time}.</translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation>Visitas de este PC</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>Esta copia está dañada.</translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation>Esta copia es de una versión más nueva.</translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation>Este nivel no tiene ningún código.</translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation>Este candado usa una clave de 1 a 3 letras.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation>Esta es una sorpresa.</translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation>Sustituye los ajustes, los textos y el logo de aquí. No se borra ninguna visita.</translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation>Esta sala es segura, pero sin oro.</translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation>Esta fila es demasiado larga.</translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation>Este texto tiene dos traducciones distintas.</translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation>Este texto no puede llevar llaves.</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation>Tres diales</translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation>Tres dados tienen {first}, {second} y {third} caras. ¿Cuál es su suma más baja? ¿Y la más alta?</translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation>Clave de tres letras</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation>Tirar los tres</translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation>Tirar el {face}</translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation>Tirar el {first} y el {second}</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation>Para cifrar, lee de fuera adentro. Para descifrar, de dentro afuera.</translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation>¡Récord del día!</translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation>Récord del día: {score}</translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation>Caza del tesoro</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Incidencias</translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation>Pon la letra de la clave bajo la A de fuera.</translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation>Gira la rueda hasta poder leer el mensaje.</translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation>Escribe el código del idioma: uno nuevo, como pl, o uno que corregir, como de.</translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation>Paradas bruscas</translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation>Hasta 30 letras. Los espacios cuentan.</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Usar esto</translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation>Informe de visitas</translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation>Los visitantes pueden elegir entre los marcados.</translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation>Texto de sala</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation>Forma de jugar</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Forma de jugar</translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation>¿Cuánto vale la maña?</translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation>¿Qué probabilidad hay de que sumen {sum}?</translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation>¿Qué probabilidad hay de que dos salas tengan un monstruo cada una?</translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation>¿Quién juega contigo?</translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation>Lo que vale la maña</translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation>Qué guardar:</translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation>Lo que puedes esperar</translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation>Lo que da cada camino, de media</translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation>¿Cuál será el objetivo?</translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation>¿En qué columna están las palabras? Escribe «Palabra» encima.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation>¿Qué idioma?</translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation>¿Quién ganará?</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>¿Contra quién juegas?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>¿Quién gana?</translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation>Quien queda más lejos toma una letra. Quien reúne toda la palabra pierde.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>Quien toma %Ln letra pierde.</numerusform>
            <numerusform>Quien toma %Ln letras pierde.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation>Si la clave es más larga, usa sus letras por orden, una y otra vez.</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>Ficha (PDF)</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation>¡Rompiste el código! La clave era {key}.</translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation>Trajiste {gold}.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>Tú eliges</translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation>Elegiste: {choice}</translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation>Podrías caer aquí.</translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation>Solo tenías {points}&#xa0;PV.</translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation>Te quedas con un 2 y un 3, y vuelves a tirar el tercer dado. ¿Qué probabilidad hay de sumar 8?</translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation>Juegas {count} partidas. ¿Cuántas ganas?</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganas!</translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation>Ganaste {wins}. Dijiste {guess}.</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>Tus PV</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>Tus opciones de ganar</translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation>Tus jugadas te costaron {amount}.</translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation>Lo que elijas vale para esta visita.</translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation>¡Tus jugadas fueron casi perfectas!</translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation>Tu distancia</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>Tú dices: {guess}</translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation>Las jugadas de tu rival te dieron {amount}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>aún no</translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation>{amount} de oro</translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation>{before} + {gain} = {after}&#xa0;PV</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation>Quedan {before} − {damage} = {after}&#xa0;PV.</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation>Quedan {before} − {damage} = {after}&#xa0;PV. ¡Ganas 1&#xa0;XP!</translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation>Salen {count} héroes. ¿Cuántos llegan?</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>a {distance}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>De {first} a {last}</translation>
    </message>
    <message>
        <source>{first}+</source>
        <translation>{first}+</translation>
    </message>
    <message>
        <source>{first}–{last}</source>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>{game}: Quick play</source>
        <translation>{game}: Jugar ya</translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation>{game}: Ajustar</translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation>La {letter} es {position}.</translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation>{lowest} y {highest}</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes}&#xa0;min {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation>¡{monster} da un golpe de {points}!</translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation>¡{monster} es demasiado fuerte!</translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation>¡{monster} quita {points}&#xa0;PV y suelta {gold}!</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation>{name} tiene más de {most} filas.</translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation>{name} tiene más de {most} millones de píxeles.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation>{name} está dañado, o no es PNG, JPEG ni SVG.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation>{name} está dañado, o no es texto, CSV ni xlsx.</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation>{name} ocupa más de {most}&#xa0;MB.</translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation>{name} no es una fuente.</translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation>{name} no es una hoja de idioma: exporta una primero.</translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation>{name} no es texto sin formato. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation>{name} enlaza a otra imagen. Guárdalo como PNG.</translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation>{name} no muestra nada.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation>{name}: {held} de {all} letras</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Juega {name}</translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation>{prize}: {points}&#xa0;PV para ti.</translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation>¡{prize}: {points}&#xa0;PV para ti!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation>{series}: tamaño de la muestra</translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation>{value} (n = {count})</translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation>Llegaron {wins}. Dijiste {guess}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation>«{name}» no está entre {known}.</translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation>«{text}» no se puede usar aquí.</translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation>«{text}» lleva caracteres ocultos.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation>«{text}» tiene más de {most} caracteres.</translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation>«{text}» no es TOML válido: {cause}</translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation>«{word}» debe tener de 1 a {most} letras de la A a la Z.</translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation>−{points}&#xa0;PV</translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation>El idioma {code} no se ofrece: ninguna fuente de aquí tiene la letra {letter}.</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>Un monstruo</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un tesoro</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation>Hecho con Python y Qt {version} (LGPL 3).
Tipografías: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Iconos: Font Awesome Free.

El programa no usa la red. Cuenta las partidas y no guarda nada de lo que escribes.</translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation>Los monstruos quitan más de lo que dan los tesoros: cuanto más largo el camino, más difícil.</translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation>Nombre del museo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation>Puntos: {score} de {most}</translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation>Barras más altas: {now}. Lo normal: {usual}.</translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation>Esta vez gana el Potro</translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation>Esta vez gana el Oráculo</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Tres dados</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>Volver a tirar</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation>¿Qué hay tras una puerta?</translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation>Cómo cambia tus PV la puerta abierta</translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation>Al empezar, tus opciones de ganar son la mitad. En el peor caso: {chance}.</translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation>{name} devuelve la {letter}.</translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation>{name} toma la {letter}.</translation>
    </message>
    <message>
        <source>Games logged by an older version belong to no visit.</source>
        <translation>Las partidas de una versión anterior no pertenecen a ninguna visita.</translation>
    </message>
    <message>
        <source>No letter to give back</source>
        <translation>Nada que devolver</translation>
    </message>
    <message>
        <source>Stage {number} of {stages}</source>
        <translation>Etapa {number} de {stages}</translation>
    </message>
    <message>
        <source>That room was empty. Pick a door!</source>
        <translation>Sala vacía. ¡Elige una puerta!</translation>
    </message>
    <message>
        <source>The Oracle plays perfectly. It brought home {gold}.</source>
        <translation>El Oráculo juega sin fallos. Trajo {gold}.</translation>
    </message>
</context>
</TS>
