<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln lettre</numerusform>
            <numerusform>%Ln lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln salle</numerusform>
            <numerusform>%Ln salles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln face</numerusform>
            <numerusform>%Ln faces</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>De 1 à 7 lettres. Qui le complète a perdu.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>Un code PIN a de 4 à 8 chiffres.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>Un cyclope</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>Une base endommagée a été mise de côté.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>Un dé a de 1 à 11 faces.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>Une partie dure {mean} manches en moyenne, contre {other} avec l’autre réglage.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>Une partie dure {mean} manches en moyenne&#xa0;: la moitié en {median} au plus, 90&#xa0;% en {most} et 99&#xa0;% en {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>Une coupe d’or</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>Un cheval d’or sur un nuage</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>Une harpie</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>Une corne d’abondance</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>Une hydre</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>Une lyre</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>Un minotaure</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>Un nom ne peut pas contenir de chiffres.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>Un nom ne peut pas contenir de caractères cachés.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>Un nom doit avoir de 2 à 8 caractères.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>Une grenade</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>Un trésor te donne de 5 à 10 PV. Certaines salles sont vides.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>La graine va de 1 à 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>Un serpent</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>Un diablotin</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>Un sanglier</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>Tout va bien. Chaque réglage est enregistré aussitôt.</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>Tout est prêt</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>Les {count} parties</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>Mots autorisés</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>Toujours démarrer en mode borne</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>Une amphore</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>Une salle vide.</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>Toutes les fins</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>Au moins un jeu doit rester actif.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>Dommage&#xa0;! Tes forces t’ont quitté dans la salle {number}.</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Meilleure remontée</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Mots bloqués</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Maj.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>Chances d’arriver&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>Graphiques (PNG)</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Choisir un nouveau code PIN</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>Choisis une clé secrète</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>Choisis de 2 à 9999 salles.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>Choisis trois dés.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>Roue de chiffrement</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>Atelier des codes</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>Cliquez sur un mot pour le retirer.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>Clique ou touche l’écran pour continuer.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>Clique ou touche, et joue&#xa0;!</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>Fermer le programme</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>Le peuple des nuages joue aux dés</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontée</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>Bravo&#xa0;: toutes les salles sont derrière toi.</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>Enregistrement impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Compte à rebours</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Déchiffrer</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>Déchiffrer un message</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>Langue par défaut</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dé {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>Chaque lettre a un numéro&#xa0;: A vaut 0, B vaut 1, etc.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>Chiffrer</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>Chiffrer un message</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisissez le code PIN.</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>Toutes les parties (CSV)</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>À la une</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>Partie à la une</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>Les fichiers vont dans le dossier {name} de&#xa0;:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>PV finaux</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>Parties trouvées (CSV)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>Jeux des iCumulus</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>En rendre une</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>Du raisin d’or</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>PV à la fin</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>Combien dure une partie&#xa0;?</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>Combien de salles&#xa0;?</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>Que reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>Les lettres bougent-elles souvent&#xa0;?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Délai d’inactivité</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>En une manche</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Borne</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>Dernière salle</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>Laissez vide pour garder le texte d’origine.</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Quitter le mode borne</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins de mouvement</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>Choisissons quelque chose de plus gentil.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Plus longues</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>PV au plus bas</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>Écran principal</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>Combat de monstres</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>C’est dans la salle {number} que l’on tombe le plus&#xa0;: {chance} de tous les parcours.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>Plus de PV</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Lettre suivante</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>Pas de tour de roue.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>Aucune graine ne donne une telle partie.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>Aucune somme n’est plus probable que {sum}&#xa0;: elle sort dans {chance} des lancers.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>Rien de gagné, rien de perdu.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>Saisissez-le une seconde fois.</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Droite graduée</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>Sur tous ceux qui partent, {chance} traversent {rooms} salles.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>Sur tous ceux qui essaient, {chance} arrivent au bout.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvre la porte</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>Ouvre les portes. Iras-tu au bout&#xa0;?</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Composant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>Ton nombre porte-bonheur</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>Choisis trois dés</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>Toutes les parties possibles se jouent…</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>Arrive au bout avant d’épuiser tes points de vie (PV).</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>On y va&#xa0;?</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>Graines réelles</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>Retirer la partie à la une</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Retirer {word}</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Rapport (PDF)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lance les dés</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>Salle où tombe le héros</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>Salle {number} sur {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>Un tour de roue&#xa0;: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Exemple</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>%Ln fichier enregistré.</numerusform>
            <numerusform>%Ln fichiers enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Voir la fin</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Graine {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Régler</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Plus courtes</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>Certains monstres donnent de l’expérience (XP). Chaque XP pare 1 PV des coups suivants.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Réservé à l’équipe</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>Équipe&#xa0;: choisir un code PIN</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>Équipe&#xa0;: exporter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>Lancer la borne à la connexion</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>Encore debout</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>Toujours là&#xa0;?</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>Mots proposés</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>Somme de trois dés</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sommes</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>Tableaux (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>Prendre une lettre</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>Ce code PIN est incorrect.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>Trop long&#xa0;: %Ln caractère au plus.</numerusform>
            <numerusform>Trop long&#xa0;: %Ln caractères au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>Cela donnerait un gros mot. Essaie une autre clé.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>La Machine perd. Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>Lettres de la Machine</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>Le code PIN est illisible. Pour le définir&#xa0;:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>Le peuple des nuages est inventé, mais le chiffre est bien réel. Giovan Battista Bellaso l’a décrit en 1553. Il a pris plus tard le nom de Blaise de Vigenère.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>Dossier en lecture seule. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>Le disque est plein. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>Le message caché</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>La clé ne peut pas être plus longue que le mot.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>La clé doit avoir au moins une lettre.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>La clé se répète jusqu’à être aussi longue que le mot.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>La légende</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La liste est vide.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>Le mot devient un code secret.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>Les réglages les plus joués</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Les chiffres</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>Le résultat est {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>La même clé retransforme le code en mots.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>Base d’une version plus récente. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>Le système a refusé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>Le temple l’emporte</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>Les deux codes diffèrent. Recommencez.</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>Le mot doit avoir de 1 à 7 lettres.</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>On raconte que les iCumulus vivaient sur les nuages et montaient des chevaux de vent.

Par les nuits calmes, ils jouaient des lettres aux dés. Le mot du perdant était chiffré, pour qu’aucun orage ne le lise.

Les plus braves traversaient le temple du ciel, où chaque porte pouvait cacher un monstre ou un trésor.</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>Trois galets font toujours égalité. Changes-en un.</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>Lance les dés. Ne forme pas le mot&#xa0;!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Temps passé</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Trop d’erreurs. Patientez %Ln seconde.</numerusform>
            <numerusform>Trop d’erreurs. Patientez %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>Transcription (texte)</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>Écris de 2 à 8 lettres, ou choisis un nom.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>Écris le code secret</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>Utilise seulement les chiffres de 0 à 9.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>Utilise seulement les lettres de A à Z, sans accents.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Texte d’accueil</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>Ce qui est vrai</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>Qu’y a-t-il derrière la porte&#xa0;?</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>Où tombent les héros&#xa0;?</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>Quelles sommes sortent&#xa0;?</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>Avec quel mot jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>Qui arrive au bout&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>Qui a tout le mot a perdu. Le mot devient alors un code secret.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>Avec les graines réelles, {real} arrivent au bout&#xa0;; avec un hasard idéal, {ideal}.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>Avec {letters}&#xa0;: environ {rounds}, {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>Écris ton message</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>L’XP pare {points}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>Tu en as {count}</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Tu perds</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>Tu pars avec 50 points de vie (PV). Traverse toutes les salles sans les épuiser.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>Tu prends une lettre dans {take} des manches, et dans {give} tu peux en rendre une.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Tu gagnes</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>Toi, la Machine et l’Arbitre lancez chacun trois dés et faites la somme.</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>Tes chances&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>Tes lettres</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>Ton code secret</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>quelques secondes</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>remontée de %Ln lettre</numerusform>
            <numerusform>remontée de %Ln lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>a rendu {letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>une demi-minute</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>au plus bas {lowest} PV, à la fin {last} PV</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>aucune lettre</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>plus de {value}&#xa0;%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>a pris {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>moins de {value}&#xa0;%</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>{letter} pris puis rendu</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>{name} perd cette fois</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}&#xa0;: plus</translation>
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
        <translation>Écart</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>Les {exact} premières salles le montrent&#xa0;: {chance} traversent les {rooms}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>L’écart</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>{value}&#xa0;% au plus</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>Les chiffres, pour les visiteurs</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>Pas encore de code&#xa0;: tout le monde peut entrer. Choisis-en un sous Borne.</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>Quelle clé a servi&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>%Ln problème en 30 jours. Voir État, sous Borne.</numerusform>
            <numerusform>%Ln problèmes en 30 jours. Voir État, sous Borne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln étape</numerusform>
            <numerusform>%Ln étapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation>+{points}&#xa0;PV</translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation>De 2 à 5 lettres. Qui le complète a perdu.</translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation>4 salles sur 10 cachent un trésor de 5 à 10 PV. 1 sur 10 est vide.</translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation>5 salles sur 10 cachent un monstre. Il enlève de 10 à 30 PV.</translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation>Dans le mille&#xa0;? Tu rends une lettre.</translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation>Un dé a de 4 à 11 faces.</translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation>Mot complet&#xa0;: perdu.</translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation>Un héros a {health} PV, et un monstre en enlève de {least} à {most}. Combien de monstres faut-il, au minimum, pour l’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation>A vaut 0 et ne cache rien. Essaie une autre clé.</translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation>Un clavier a trois rangées de {most} touches au plus.</translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation>Un code de langue a deux ou trois lettres, comme pl.</translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation>Une lettre prise, puis rendue.</translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation>Une liste contient {most} mots au plus.</translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation>Une porte verrouillée</translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation>Un message doit avoir de 1 à 30 lettres ou espaces.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation>Un monstre coûte des PV, mais lâche de l’or.</translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation>Un monstre enlève des PV, mais lâche de l’or. Chaque XP pare 1 PV des coups suivants.</translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation>Qui fait plus que l’Arbitre rend une lettre.</translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation>Un espace vaut {position}.</translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation>Mille parties</translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation>Égalité&#xa0;: rien ne bouge.</translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation>Une visite peut être un groupe. Elle va du premier appui à la fin du délai d’inactivité.</translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation>Un mot doit avoir au moins une lettre.</translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation>Au-dessus de zéro, les parties réelles finissent plus tôt que les idéales&#xa0;; le plus grand écart est de {gap} des parties.</translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Activités</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Ajouter à la liste</translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation>Après {rooms} salles, {standing} sont encore debout, avec {mean} PV en moyenne.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation>Contre l’Oracle, le meilleur jeu gagne {best} des parties. Toujours garder en gagne {idle}.</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Toute la journée</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Toutes les langues</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>Toujours garder</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>Toujours ouvert</translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation>Toujours prendre la porte ouverte rapporte {blind} en moyenne. Les meilleurs choix rapportent {best}.</translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation>Une salle vide</translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation>Un arrêt brutal est le plus souvent une coupure de courant.</translation>
    </message>
    <message>
        <source>Another code</source>
        <translation>Autre code</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation>À 0 PV, tu perds tout ton or.</translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation>Au moins une langue doit rester active.</translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation>À la connexion, une autre copie ou un autre dossier de données démarre.</translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation>Or moyen</translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation>Sauvegarder et restaurer</translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation>La malchance t’a coûté {amount}.</translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation>Bats l’Arbitre&#xa0;: rends-en une</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Meilleur jeu</translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation>Mieux que {count} sur 10 des parties jouées ici</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation>Les deux ont les mêmes dés et les mêmes règles. Qui a le plus de chances de gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Perce le code</translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation>Perce ce code. Sa clé n’a qu’une lettre.</translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation>Rapporte le plus d’or possible&#xa0;!</translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation>Mets la clé sur {letter}.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation>Dans le mille&#xa0;!</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation>Hasard et codes</translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation>Risque de tomber&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation>Autre rival</translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation>Graphique&#xa0;: {title}. Les flèches lisent ses valeurs.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation>Choisissez une sauvegarde.</translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation>Choisissez un fichier texte, CSV ou xlsx.</translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation>Choisis de 3 à 10 étapes.</translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation>Choisissez le fichier {name}.</translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation>Choisissez le tableau qui contient la traduction.</translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation>Roue de chiffrement (PDF)</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermé</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>Porte fermée</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>Fermeture</translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation>Copier les visites de ce PC</translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation>Copier sur les jours ouverts</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Pire choix</translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation>Impossible de lire {name}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation>Restauration impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation>Compte les lettres</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Plantages</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation>Découpe les deux disques et fixe le petit sur le grand.</translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation>Entrées endommagées exclues&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation>Molette {dial}&#xa0;: gauche</translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation>Molette {dial}&#xa0;: droite</translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation>Molette {dial}&#xa0;: {letter}</translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation>Chaque molette change les lettres de sa couleur.</translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation>Chaque dé est une partie entière.</translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation>Chaque bouclier marque la fin d’un parcours.</translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation>Chaque étape a deux portes. Combien de chemins traversent {stages} étapes&#xa0;?</translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation>Chiffre ceci avec la clé {key}. Additionne les nombres&#xa0;; si une somme dépasse 26, enlève 27.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation>Chaque A devient la même lettre. Cette répétition trahit le mot.</translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation>Tu as toujours fait le meilleur choix&#xa0;!</translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation>Toutes les visites (CSV)</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Probabilités exactes</translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation>Exporter un tableau</translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation>Exporter textes et logo</translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation>Le plus loin prend une lettre.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation>Parties terminées face aux probabilités exactes, sans les parties refaites.</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>Poulain</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Enseignants</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Ami</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>De {low} à {high}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation>Les jeux du légendaire peuple des nuages</translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation>Pas de record avec des indices.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation>Approche-toi de la cible.</translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation>Indiquez le nom de la langue, en {most} caractères au plus.</translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation>Indiquez le nom d’un fichier .ttf ou .otf placé à côté du tableau.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Rentrer</translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation>Rentrer à temps</translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation>Rentre pour garder ton or, ou continue pour en gagner plus.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation>En doré, les probabilités exactes. Chances de gagner&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation>Chance et malchance s’équilibrent.</translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation>La chance t’a donné {amount}.</translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation>Une salle sur deux cache un monstre. Combien en attends-tu dans {rooms} salles&#xa0;?</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Blocages</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation>État&#xa0;: les 30 derniers jours</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation>Coup de {points}</translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation>De retour avec {gold}&#xa0;!</translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation>Heures de marche</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>Jusqu’où&#xa0;?</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Comment ça marche</translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation>Combien de dés l’Oracle relance le plus souvent à la manche 1.</translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation>Combien d’étapes&#xa0;?</translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation>Comment marche le code</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation>Importer un tableau</translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation>Importer textes et logo</translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation>De combien de façons les trois dés peuvent-ils tomber&#xa0;?</translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation>À l’étape {stage}, sans XP, si tes PV et ton or font {total} en tout.</translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation>Son logo et ses packs de langue sont trop volumineux.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation>Garder ou relancer&#xa0;?</translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation>Gardez ceux-ci tels quels, sans en ajouter&#xa0;: {fields}</translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation>Garde tes dés, ou choisis-en et relance-les une fois.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation>Tableau de langue</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Le mois dernier</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>L’an dernier</translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation>Ne laissez qu’une image dans le dossier&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation>Exclure les essais antérieurs à ce jour</translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation>Niveau {level}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation>Comme le Poulain</translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation>Défie quelqu’un avec un message</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation>Verrouillé&#xa0;! À quelqu’un d’autre d’essayer.</translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation>Journal et état</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation>Plus bas&#xa0;: prends une lettre</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Chance ou talent&#xa0;?</translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation>Établi le {date}.</translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation>Devine.</translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation>Visite médiane</translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation>Visite médiane&#xa0;: {visit}. Partie médiane&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation>Noms, dés, mot</translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation>Personne&#xa0;: chacun gagne une fois sur deux.</translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation>Ne jamais rentrer</translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation>Jamais proposés, car ces mots ou leur début sont grossiers&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation>Graphique suivant</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation>Aucune police de ce PC n’a la lettre {letter}.</translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation>Rien n’a été trouvé. Branchez la clé USB et cherchez à nouveau.</translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation>Rien sur cette période.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation>Ici, chaque A donne une autre lettre. C’est le chiffre de Vigenère.</translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation>Avec trois lettres</translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation>Sur 10 portes fermées, 5 cachent un monstre. À 0 PV, tu perds tout ton or.</translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation>Clé d’une lettre</translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation>Une clé d’une lettre est facile à trouver. Avec trois, c’est dur.</translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation>Encore une porte, ou rentrer avec l’or&#xa0;?</translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation>Une salle sur dix est vide. Quelle est la probabilité qu’une salle contienne un trésor&#xa0;?</translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation>Une roue</translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation>Seule la borne est comptée, ouverte ou fermée.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porte ouverte</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>Ouvert ce jour-là</translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation>Date d’ouverture</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horaires</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oracle</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>Autre jeu</translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation>Aïe&#xa0;! Tu prends le {letter}.</translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation>Hors service</translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation>Hors service&#xa0;: les visiteurs voient un écran noir.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>PCs</source>
        <translation>PC</translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation>PC&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation>Page {page} sur {count}</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation>Ouf&#xa0;! Tu rends le {letter}.</translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation>Choisis une porte&#xa0;!</translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation>Choisis des dés à relancer.</translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation>Choisis tes dés. Vise la cible&#xa0;!</translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation>Ne se trompe pas</translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation>Branchez une clé USB avec une sauvegarde dans son dossier {name}.</translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation>Branchez une clé USB avec les copies d’autres PC pour les ajouter. Rien n’est compté deux fois.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation>Pur hasard</translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation>Séparez les mots par des virgules.</translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation>Mettez le texte entre guillemets droits&#xa0;: &quot;comme ceci&quot;.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation>Les graines réelles donnent {mean} manches par partie, des dés idéaux {ideal}&#xa0;; tu en gagnes {wins}, à {errors} erreurs types de la moitié.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation>Remplacer la liste</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Refaire cette partie</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Redémarrages</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Sauvegarde restaurée.</translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation>Écart du rival</translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation>Manches ou salles</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Ligne {number}</translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation>Lignes qui restent en anglais&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation>Dis en une phrase ce que montre le graphique.</translation>
    </message>
    <message>
        <source>See the code</source>
        <translation>Voir le code</translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation>Réglages et visites</translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation>Réglages seuls</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation>Les crânes montrent le risque.</translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation>Glisse les barres sur les contours&#xa0;: les lettres habituelles.</translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation>Tout près&#xa0;! Garde tes dés.</translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation>Parties de l’équipe exclues&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Commencées</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Apprend encore</translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation>Textes et logo</translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation>Textes à importer pour {code}&#xa0;: {count}</translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation>Cette molette est bonne. À la suivante&#xa0;!</translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation>Cela donne un espace.</translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation>Cela donne {letter}.</translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation>La Machine rend le {letter}.</translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation>La Machine prend le {letter}.</translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation>La Machine gagne cette fois</translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation>Les dés de l’Arbitre fixent la cible. Avec ta somme, vise le plus près possible.</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>L’Oracle</translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation>L’Oracle rapporte {gold} en moyenne.</translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation>Le meilleur chemin</translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation>Le meilleur&#xa0;: {choice}</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation>Le code va de A à Z&#xa0;: les réponses sont en pinyin, sans les tons.</translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation>Le code va de A à Z&#xa0;: les réponses s’écrivent avec ces lettres.</translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation>La quantité doit être un nombre entier.</translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation>La langue par défaut doit être proposée.</translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation>Le sens d’écriture doit être ltr ou rtl.</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>La porte est ouverte</translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation>La case encadrée doit être un espace.</translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation>La case encadrée doit être un {letter}.</translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation>La clé change le mot en code secret. Elle ne peut pas être plus longue que lui.</translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation>La clé {key} vaut {shift}.</translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation>Plus la clé est longue, plus elle est dure à trouver.</translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation>Les autres portes</translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation>Qui a la plus petite somme prend une lettre.</translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation>L’exemple est la partie des règles d’origine.</translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation>La graine décide du hasard&#xa0;: même graine, même partie. Tu peux la laisser vide.</translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation>Le temple garde son or</translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation>Les visites sont illisibles</translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation>Le mot entier&#xa0;: {word}&#xa0;!</translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation>Le mot doit avoir de 2 à 5 lettres.</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>Il n’y a aucun mot dans {name}.</translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation>Il n’y a aucun contenu dans {name}.</translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation>Il n’y a pas de réglage «&#xa0;{name}&#xa0;» ici.</translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation>Ils restent enregistrés.</translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation>Ce PC&#xa0;: {name}</translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation>L’horloge de ce PC indique {day}, {time}.</translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation>Visites de ce PC</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation>Cette sauvegarde est endommagée.</translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation>Cette sauvegarde vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation>Ce niveau n’a pas de code à percer.</translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation>Ce cadenas prend une clé de 1 à 3 lettres.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation>Là, c’est la surprise.</translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation>Les réglages, les textes et le logo seront remplacés. Aucune visite n’est supprimée.</translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation>Ici, pas de danger, mais pas d’or.</translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation>Cette ligne est trop longue.</translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation>Ce texte a deux traductions différentes.</translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation>Ce texte ne doit pas contenir d’accolades.</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation>Trois molettes</translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation>Trois dés ont {first}, {second} et {third} faces. Quelle est leur plus petite somme&#xa0;? Et la plus grande&#xa0;?</translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation>Clé de trois lettres</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation>Tout relancer</translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation>Relancer le {face}</translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation>Relancer le {first} et le {second}</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation>Pour chiffrer, lis de l’extérieur vers l’intérieur. Pour déchiffrer, fais l’inverse.</translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation>Record du jour&#xa0;!</translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation>Record du jour&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation>Course au trésor</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Incidents</translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation>Amène la lettre de la clé sous le A extérieur.</translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation>Tourne la roue jusqu’à pouvoir lire le message.</translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation>Saisissez le code de la langue&#xa0;: une nouvelle, comme pl, ou une à corriger, comme de.</translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation>Arrêts brutaux</translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation>Jusqu’à 30 lettres. Les espaces comptent.</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation>Rapport de fréquentation</translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation>Les visiteurs choisissent parmi celles qui sont cochées.</translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation>Texte de salle</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Revoir ce choix</translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation>Que vaut le talent&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation>Quelle est la probabilité que leur somme soit {sum}&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation>Quelle est la probabilité que deux salles cachent chacune un monstre&#xa0;?</translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation>Qui joue avec toi&#xa0;?</translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation>Ce que vaut le talent</translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation>À enregistrer&#xa0;:</translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation>Ce que tu peux espérer</translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation>Le gain moyen de chaque chemin</translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation>Où est la cible&#xa0;?</translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation>Quelle colonne contient les mots&#xa0;? Écrivez «&#xa0;Mot&#xa0;» au-dessus.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation>Quelle langue&#xa0;?</translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation>Qui va gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>Contre qui joues-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation>Qui est le plus loin prend une lettre. Qui a tout le mot a perdu.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>Qui prend %Ln lettre a perdu.</numerusform>
            <numerusform>Qui prend %Ln lettres a perdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation>Si la clé est plus longue, prends ses lettres à tour de rôle, encore et encore.</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>Fiche d’exercices (PDF)</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation>Tu as percé le code&#xa0;! La clé était {key}.</translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation>Tu as rapporté {gold}.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>Tu choisis</translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation>Ton choix&#xa0;: {choice}</translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation>Tu peux tomber ici.</translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation>Tu n’avais que {points}&#xa0;PV.</translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation>Tu gardes un 2 et un 3, et tu relances le troisième dé. Quelle est la probabilité d’obtenir 8 en tout&#xa0;?</translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation>Tu joues {count} parties. Combien en gagnes-tu&#xa0;?</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation>Tu en as gagné {wins}. Tu avais dit {guess}.</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>Tes PV</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>Tes chances de gagner</translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation>Tes choix t’ont coûté {amount}.</translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation>Tes choix valent pour cette visite.</translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation>Tes choix étaient presque parfaits&#xa0;!</translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation>Ton écart</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ta partie</translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation>Tu dis&#xa0;: {guess}</translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation>Les choix de ton rival t’ont donné {amount}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation>{amount} écus</translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation>{before} + {gain} = {after}&#xa0;PV</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation>Reste {before} − {damage} = {after}&#xa0;PV.</translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation>Reste {before} − {damage} = {after}&#xa0;PV. Tu gagnes 1&#xa0;XP&#xa0;!</translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation>{count} héros partent. Combien arrivent au bout&#xa0;?</translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation>écart de {distance}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>De {first} à {last}</translation>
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
        <translation>{game}&#xa0;: Partie rapide</translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation>{game}&#xa0;: Régler</translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation>{letter} vaut {position}.</translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation>{lowest} et {highest}</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes}&#xa0;min {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation>{monster} frappe&#xa0;: {points}&#xa0;!</translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation>{monster} a trop de force&#xa0;!</translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation>{monster} enlève {points}&#xa0;PV et lâche {gold}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation>{name} a plus de {most} lignes.</translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation>{name} dépasse {most} millions de pixels.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation>{name} est endommagé, ou n’est ni un PNG, ni un JPEG, ni un SVG.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation>{name} est endommagé, ou n’est pas un fichier texte, CSV ou xlsx.</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation>{name} dépasse {most}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation>{name} n’est pas une police.</translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation>{name} n’est pas un tableau de langue&#xa0;: exportez-en un d’abord.</translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation>{name} n’est pas du texte brut. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation>{name} renvoie à une autre image. Enregistrez-le en PNG.</translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation>{name} n’affiche rien.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation>{name}&#xa0;: {held} sur {all} lettres</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation>{prize} te donne {points}&#xa0;PV.</translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation>{prize}&#xa0;: {points}&#xa0;PV pour toi&#xa0;!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation>{series}&#xa0;: taille de l’échantillon</translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation>{value} (n = {count})</translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation>{wins} sont arrivés. Tu avais dit {guess}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation>«&#xa0;{name}&#xa0;» ne fait pas partie de {known}.</translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation>«&#xa0;{text}&#xa0;» ne peut pas être utilisé ici.</translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation>«&#xa0;{text}&#xa0;» contient des caractères cachés.</translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation>«&#xa0;{text}&#xa0;» dépasse {most} caractères.</translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas du TOML valide&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation>«&#xa0;{word}&#xa0;» doit avoir de 1 à {most} lettres de A à Z.</translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation>−{points}&#xa0;PV</translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation>La langue {code} n’est pas proposée&#xa0;: aucune police ici n’a la lettre {letter}.</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>Un monstre</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un trésor</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation>Réalisé avec Python et Qt {version} (LGPL 3).
Polices&#xa0;: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icônes&#xa0;: Font Awesome Free.

La borne n’utilise aucun réseau. Elle compte les parties et ne garde rien de ce que tu écris.</translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation>Les monstres prennent plus que les trésors ne donnent&#xa0;: plus c’est long, plus c’est dur.</translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation>Nom du musée</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation>Score&#xa0;: {score} sur {most}</translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation>Barres les plus hautes&#xa0;: {now}. D’habitude&#xa0;: {usual}.</translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation>Le Poulain gagne cette fois</translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation>L’Oracle gagne cette fois</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Trois dés</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Deux dés</translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation>Que cache une porte&#xa0;?</translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation>Effet de la porte ouverte sur tes PV</translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation>Au départ, tu as une chance sur deux de gagner. Au pire, c’est {chance}.</translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation>{name} rend le {letter}.</translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation>{name} prend le {letter}.</translation>
    </message>
    <message>
        <source>Games logged by an older version belong to no visit.</source>
        <translation>Les parties d’une version antérieure n’appartiennent à aucune visite.</translation>
    </message>
    <message>
        <source>No letter to give back</source>
        <translation>Aucune lettre à rendre</translation>
    </message>
    <message>
        <source>Stage {number} of {stages}</source>
        <translation>Étape {number} sur {stages}</translation>
    </message>
    <message>
        <source>That room was empty. Pick a door!</source>
        <translation>Salle vide. Choisis une porte&#xa0;!</translation>
    </message>
    <message>
        <source>The Oracle plays perfectly. It brought home {gold}.</source>
        <translation>L’Oracle joue sans faute. Il a rapporté {gold}.</translation>
    </message>
</context>
</TS>
